"""Zilch as a library. The names in `__all__` are public; the modules beneath are not."""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from . import games as _games
from .core.dice import throw
from .core.errors import IllegalMove, InvalidRecord, InvalidRules, MalformedMove, ZilchError
from .core.game import Game
from .core.moves import Move
from .core.records import Record
from .core.rules import RulesLike as _RulesLike
from .core.views import Result
from .formats.dice import read_dice as _read_dice
from .games import replay
from .games.zilch.rule_set import Rules
from .games.zilch.rules.scoring import Keep
from .games.zilch.rules.scoring import scoring_of as _scoring_of
from .games.zilch.views.choices import Choice
from .games.zilch.views.view import ZilchView
from .strategy.coach.shown import Advice

__all__ = [
    "Advice",
    "Choice",
    "Game",
    "IllegalMove",
    "InvalidRecord",
    "InvalidRules",
    "Keep",
    "MalformedMove",
    "Move",
    "Record",
    "Result",
    "Rules",
    "ZilchError",
    "ZilchView",
    "advise",
    "new_game",
    "replay",
    "score",
    "throw",
]


def new_game(
    players: Sequence[str],
    rules: _RulesLike = None,
    *,
    game: str = "zilch",
    teams: Mapping[str, Sequence[str]] | None = None,
) -> Game:
    """A game before its first move. `rules` is a preset's name, or keys and their values."""
    setup = {
        "game": game,
        "rules": dict(_games.find_game(game).rules_type.read(rules)),
        "players": players,
        "teams": [{"name": name, "players": members} for name, members in (teams or {}).items()],
    }
    return _games.start(Record.read(setup))


def score(dice: str | Iterable[int], rules: _RulesLike = None) -> tuple[Keep, ...]:
    """Every legal keep of one roll, the most points first; none for a zilch."""
    roll, scoring = _read_dice(dice), _scoring_of(Rules.read(rules))
    if len(roll) not in scoring.hands:
        raise ZilchError(f"A roll has 1 to {scoring.dice} dice, not {len(roll)}.")
    return scoring.keeps(roll)


def advise(
    dice: str | Iterable[int],
    scores: Sequence[int],
    stake: int = 0,
    rules: _RulesLike = None,
    *,
    seat: int | None = None,
    round: int | None = None,
    open_set: str | Iterable[int] | None = None,
) -> Advice:
    """Every way on from a roll, with its chance of winning. The roller's score comes first.

    `seat` and `round` count from 1. They and `open_set` matter only under some families' rules.
    """
    from .strategy.coach.position import Question, answer
    from .strategy.solver.background import solved

    return answer(Rules.read(rules), Question(dice, scores, stake, seat, round, open_set), solved)


if TYPE_CHECKING:
    from . import learn as learn
else:

    def __getattr__(name: str) -> object:
        """`zilch.learn` loads when it is first used, since it needs NumPy and an extra."""
        if name != "learn":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return _import_module("zilch.learn")
