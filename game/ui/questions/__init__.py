"""What the questions need of a game."""
