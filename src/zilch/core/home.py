"""The user's data folder."""

import os
from pathlib import Path

from platformdirs import user_data_path

from .errors import StorageError


def home() -> Path:
    chosen = os.environ.get("ZILCH_HOME")
    folder = Path(chosen).expanduser().absolute() if chosen else user_data_path("zilch", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise StorageError(f"The data folder {folder} cannot be made: {error.strerror}.") from None
    return folder


def cache_folder() -> Path:
    """For what can be made again."""
    return home() / "cache"
