"""What a game's `questions` package is made of."""
