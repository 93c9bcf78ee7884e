"""What the library offers a programmer beside games: bots by name, solutions, reviews and tournaments."""
