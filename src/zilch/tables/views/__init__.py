"""What a caller sees of a table."""
