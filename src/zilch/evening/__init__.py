"""An evening of games: its standings and awards, which follow from the games' summaries."""
