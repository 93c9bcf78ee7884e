"""Playing well: the computer players."""
