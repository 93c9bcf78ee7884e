"""Calls of "Safe!" or "Zilch!" by those who wait. They are no moves, so no game knows of them."""
