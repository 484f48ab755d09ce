"""Questions: a position, the reader's choice and its verdict."""
