"""Bunco: tables of four, all rolling at once."""
