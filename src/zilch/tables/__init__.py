"""Tables for any game: seats, clocks and commands. They need no thread, database or web framework."""
