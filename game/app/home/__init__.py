"""The start screen and the saved games."""
