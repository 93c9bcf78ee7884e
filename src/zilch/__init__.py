"""Zilch as a library. The names in `__all__` are public; the modules beneath are not."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial as _partial
from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from . import games as _games
from .core.dice import throw
from .core.errors import IllegalMove, InvalidRecord, InvalidRules, MalformedMove, ZilchError
from .core.game import Game
from .core.moves import Move
from .core.records import Record
from .core.records import RecordLike as _RecordLike
from .core.rules import RulesLike as _RulesLike
from .core.views import Result
from .core.views import View as _View
from .formats.dice import read_dice as _read_dice
from .games import replay
from .games.zilch.rule_set import Rules
from .games.zilch.rules.scoring import Keep
from .games.zilch.rules.scoring import scoring_of as _scoring_of
from .games.zilch.views.choices import Choice
from .games.zilch.views.view import ZilchView
from .strategy.bots import find_bot as _find_bot
from .strategy.coach.shown import Advice
from .strategy.laboratory import arguments as _arguments
from .strategy.laboratory.solution import Solution
from .strategy.laboratory.standings import USUALLY_JUDGED as _USUALLY_JUDGED
from .strategy.laboratory.standings import Tournament
from .strategy.simulator import progress as _progress
from .strategy.simulator import seeds as _seeds
from .strategy.simulator.failure import BotError
from .strategy.simulator.shown import Simulation
from .strategy.teacher.shown import GradedReview as Review

__all__ = [
    "Advice",
    "BotError",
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
    "Review",
    "Rules",
    "Simulation",
    "Solution",
    "Tournament",
    "ZilchError",
    "ZilchView",
    "advise",
    "bot",
    "dice",
    "new_game",
    "replay",
    "review",
    "score",
    "simulate",
    "solve",
    "throw",
    "tournament",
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


def bot(name: str) -> Callable[[_View], Move | None]:
    """A built-in bot, as a function from its seat's view to its move, or to None if it has none to make."""
    return _arguments.BuiltIn(_find_bot("zilch", name))


def dice(seed: int | str, game: int = 1) -> Callable[[int], tuple[int, ...]]:
    """A function like `throw`, whose dice are those of this game of a simulation with this seed."""
    if (number := _arguments.read_count("game", game)) < 1:
        raise ZilchError(f"A simulation's games count from 1, so there is no game {number}.")
    return _seeds.seeded_throw(seed, number)


def simulate(
    bots: _arguments.Bots,
    games: int,
    rules: _RulesLike = None,
    *,
    seed: _seeds.Seed = None,
    swap: bool = False,
) -> Simulation:
    """How often each bot wins. A bot is a built-in name, or a function from a view to a move.

    The first always starts, unless `swap` rotates the seats.
    """
    seated, names = _arguments.read_bots(bots)
    count, chosen = _arguments.read_count("games", games), Rules.read(rules)
    from .strategy.simulator.match import simulate

    with _progress.progress_lines() as report:
        return simulate(
            chosen, seated, count, seed, swap=bool(swap), names=names, use_processes=False, report=report
        )


def tournament(
    bots: _arguments.Bots,
    games: int,
    rules: _RulesLike = None,
    *,
    seed: _seeds.Seed = None,
    judged: int = _USUALLY_JUDGED,
) -> Tournament:
    """Each pair plays `games`, from both seats on the same dice. Regret is found in `judged` of them."""
    seated, names = _arguments.read_bots(bots)
    counts = _arguments.read_count("games", games), _arguments.read_count("judged", judged)
    from .strategy.laboratory.round_robin import tournament

    with _progress.progress_lines() as report:
        return tournament(
            Rules.read(rules), seated, *counts, seed, names=names, use_processes=False, report=report
        )


def solve(rules: _RulesLike = None) -> Solution:
    """The best play in a duel: the strategy card, and the chance at every pair of scores."""
    from .strategy.laboratory.solving import solve

    with _progress.progress_lines() as report:
        return solve(Rules.read(rules), _partial(report, _progress.SOLVING, 1))


def review(record: _RecordLike) -> Review:
    """Each player's grade, luck and skill in a game, and its costliest choices."""
    from .strategy.laboratory.solving import review, reviewable

    with _progress.progress_lines() as report:
        return review(reviewable(record), _partial(report, _progress.SOLVING, 1))


if TYPE_CHECKING:
    from . import learn as learn
else:

    def __getattr__(name: str) -> object:
        """`zilch.learn` loads when it is first used, since it needs NumPy and an extra."""
        if name != "learn":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return _import_module("zilch.learn")
