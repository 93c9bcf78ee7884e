"""The short codes of rooms."""

import secrets

# No vowels, so no words; none of the letters that pass for one another (G and C, Q and O, V and U).
_LETTERS = "BCDFHJKMNPRSTWXZ"
_LENGTH = 5


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def read_code(typed: str) -> str:
    return "".join(char for char in typed[:32].upper() if char.isascii() and char.isalnum())
