"""Where tables and games are kept. It stores JSON and knows no game."""
