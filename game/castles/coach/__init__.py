"""The reasons that the coach gives for a move."""
