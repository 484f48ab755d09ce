"""What the bots and the coach of every game share. Nothing here is loaded at start-up."""
