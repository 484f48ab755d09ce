"""A guided first game: what the app and a game's `guide` folder have in common."""
