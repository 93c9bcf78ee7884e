"""The tables' store, on SQLite or PostgreSQL. It holds JSON and knows no game."""
