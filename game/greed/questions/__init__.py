"""The shipped questions of Greed."""
