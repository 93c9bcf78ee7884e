"""Solving Zilch for any rules. Only `background` and `compiler` can be imported without loading Numba."""
