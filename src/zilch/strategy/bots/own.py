"""A programmer's own bot: a function, which the command line names as `file.py:function`."""

import reprlib
import runpy
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from traceback import extract_tb
from typing import Any

from zilch.core.errors import MalformedMove, ZilchError, printable, quoted
from zilch.core.moves import Move
from zilch.core.views import View

_PACKAGE = Path(__file__).parents[2]


@dataclass(frozen=True, eq=False)
class OwnBot:
    name: str
    function: Callable[[Any], object]

    def play(self, view: View) -> Move:
        try:
            answer = self.function(view)
        except (Exception, SystemExit) as error:
            cause = _describe(error).rstrip(".") + _place_of(error)
            raise ZilchError(f"The bot {quoted(self.name)} failed: {cause}.") from error
        try:
            return answer if type(answer) is Move else Move.read(answer)
        except MalformedMove as error:
            given = printable(reprlib.repr(answer))
            raise ZilchError(
                f"The bot {quoted(self.name)} returned {given}, which is no move: {error}"
            ) from None


Bot = str | OwnBot
"""As text, it is a built-in name or `file.py:function`."""


def name_of(bot: Bot) -> str:
    return bot.name if isinstance(bot, OwnBot) else bot.rpartition(":")[2]


def is_a_file(bot: Bot) -> bool:
    return isinstance(bot, str) and ":" in bot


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


def _place_of(error: BaseException) -> str:
    """The last line in the bot's own file, since one inside a library would tell its author nothing."""
    frames = [one for one in extract_tb(error.__traceback__) if _PACKAGE not in Path(one.filename).parents]
    own = [one for one in frames if one.filename == frames[0].filename]
    return f" ({printable(Path(own[-1].filename).name)}, line {own[-1].lineno})" if own else ""


def _describe(error: BaseException) -> str:
    return str(error) if isinstance(error, ZilchError) else printable(f"{type(error).__name__}: {error}")
