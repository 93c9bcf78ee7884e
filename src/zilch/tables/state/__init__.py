"""A table, its seats, clocks and event log, as values."""
