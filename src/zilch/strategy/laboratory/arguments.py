"""Bots and counts as a Python caller gives them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from zilch.core.errors import ZilchError, quoted
from zilch.core.moves import Move

from ..bots import BOTS, find_bot
from ..bots.own import Bot, OwnBot, name_of
from ..solver.background import fully_solved, solved

BotLike = str | Callable[[Any], object]
Bots = Iterable[BotLike] | Mapping[str, BotLike]


@dataclass(frozen=True)
class BuiltIn:
    """A built-in bot as a function of a seat's view, in whichever game that is."""

    name: str

    def __call__(self, view: Any) -> Move | None:
        if not hasattr(view, "legal"):
            raise ZilchError(f"A bot takes its seat's view, as from game.view([name]), not {quoted(view)}.")
        character = BOTS[view.game][find_bot(view.game, self.name)]
        if character.solves:
            (fully_solved if self.name == "perfect" else solved)(view.rules)
        return character.play(view) if view.legal else None

    def __repr__(self) -> str:
        return f"zilch.bot({self.name!r})"


def read_bots(bots: Bots) -> tuple[list[Bot], list[str]]:
    """And their names: the keys of a mapping, or else their own. No text here loads a file."""
    if isinstance(bots, str | bytes) or not isinstance(bots, Iterable):
        raise ZilchError(f'The bots should be a list, such as ["points", "cautious"], not {quoted(bots)}.')
    if isinstance(bots, Mapping):
        return [_read_bot(bot, str(name)) for name, bot in bots.items()], list(map(str, bots))
    read = [_read_bot(bot, str(getattr(bot, "__name__", type(bot).__name__))) for bot in bots]
    return read, list(map(name_of, read))


def read_count(name: str, count: object) -> int:
    if isinstance(count, bool) or not isinstance(count, Integral):
        raise ZilchError(f'"{name}" should be a whole number, not {quoted(repr(count))}.')
    return int(count)


def _read_bot(bot: object, name: str) -> Bot:
    if isinstance(bot, str | BuiltIn):
        return find_bot("zilch", bot if isinstance(bot, str) else bot.name)
    if not callable(bot):
        raise ZilchError(f"A bot is a built-in name or a function from a view to a move, not {quoted(bot)}.")
    return OwnBot(name, bot)
