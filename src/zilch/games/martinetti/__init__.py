"""Martinetti: a race up to 12 and back, for a pot of chips."""
