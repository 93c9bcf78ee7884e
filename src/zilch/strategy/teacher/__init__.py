"""The teacher: grades, puzzles and the tutor. It asks the coach, and loads neither NumPy nor Numba itself."""
