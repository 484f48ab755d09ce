"""Choosing the players, the edition and the rules of a new game."""
