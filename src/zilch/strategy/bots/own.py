"""A programmer's own bot, named on the command line as `file.py:function`."""

import runpy
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from zilch.core.errors import ZilchError, printable, quoted
from zilch.core.moves import Move
from zilch.core.views import View


@dataclass(frozen=True)
class OwnBot:
    name: str
    function: Callable[[View], object]

    def play(self, view: View) -> Move:
        try:
            # What a bot prints must not get into a command's JSON.
            with redirect_stdout(sys.stderr):
                return Move.read(self.function(view))
        except (Exception, SystemExit) as error:
            raise ZilchError(f"The bot {quoted(self.name)} failed: {_describe(error)}") from error


def load_bot(address: str) -> OwnBot:
    """Runs the file, so this is only ever for an address that the user typed."""
    file, _, name = address.rpartition(":")
    if not Path(file).is_file():
        raise ZilchError(f"There is no bot file {printable(file)}.")
    try:
        with redirect_stdout(sys.stderr):
            function = runpy.run_path(file).get(name)
    except (Exception, SystemExit) as error:
        raise ZilchError(f"The bot file {printable(file)} does not load: {_describe(error)}") from error
    if not callable(function):
        raise ZilchError(f"{printable(file)} has no function called {quoted(name)}.")
    return OwnBot(name, function)


def _describe(error: BaseException) -> str:
    return str(error) if isinstance(error, ZilchError) else printable(f"{type(error).__name__}: {error}")
