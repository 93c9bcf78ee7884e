"""A position, and the moves that lead from one to the next."""
