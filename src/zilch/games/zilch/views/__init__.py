"""What players and bots are shown of a game."""
