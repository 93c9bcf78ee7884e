"""Zilch, and the games that are presets of it."""
