"""Simulated games on the engine itself, which knows every rule and can ask any bot."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import lru_cache
from typing import Any

from zilch.core.errors import IllegalMove, ZilchError
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.records import Record
from zilch.core.timers import Timers
from zilch.core.views import View
from zilch.games import start
from zilch.games.zilch.game import Zilch
from zilch.games.zilch.legality import ACTIONS, THROWS
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.views.view import ZilchView

from ..bots import BOTS
from ..bots.own import Bot, OwnBot, load_bot, name_of
from ..solver.background import fully_solved, solved
from .dice import Stream
from .failure import failure_of

NEVER_ENDS = "A game had not ended after {:,} {}; under these rules these bots get nowhere."

_MOST_ROLLS = 30_000
# There are no clocks here, and a game of timeouts would never end.
_BARRED = {"timeout", *(do for do, action in ACTIONS.items() if not action.listed)}

Play = Callable[[Zilch, str], Move | None]
"""From a position and a player to their move; None lets a chance pass when they are not on turn."""


def play_games(
    rules: Rules,
    bots: tuple[Bot, ...],
    seed: int,
    swap: bool,
    first: int,
    count: int,
    records: list[Record] | None = None,
) -> list[int]:
    """Each bot's wins. Each game's record is added to `records`."""
    players, wins = players_for(rules, bots), [0] * len(bots)
    names = list(players)
    seatings = [(*names[starter:], *names[:starter]) for starter in range(len(bots) if swap else 1)]
    starts = [start(Record(rules=dict(rules), players=seating)) for seating in seatings]
    for number in range(first, first + count):
        game = starts[number % len(starts)]
        moves: list[Move] | None = None if records is None else []
        try:
            for game in played_out(game, players, Stream(seed, number), moves):  # noqa: B007, B020
                pass
        except ZilchError as error:
            bot = name_of(bots[names.index(game.up[0])])
            raise failure_of(error, bot, game, number) from error.__cause__
        if records is not None:
            records.append(game.record(moves or ()))
        # A shared win goes to each of its winners in turn, whoever started.
        winners = game.result.winners
        wins[names.index(winners[number // len(bots) % len(winners)])] += 1
    return wins


def players_for(rules: Rules, bots: tuple[Bot, ...]) -> dict[str, Play]:
    if any(BOTS["zilch"][bot].solves for bot in bots if bot in BOTS["zilch"]):
        (fully_solved if "perfect" in bots else solved)(rules)
    has_clocks = any(rule.is_clock for rule in rules.house_rules)
    view_of = _view_without_clocks if has_clocks else Zilch.view
    return {f"Bot {place}": _play_of(bot, view_of) for place, bot in enumerate(bots, 1)}


def played_out(
    game: Game, players: Mapping[str, Play], dice: Stream, moves: list[Move] | None = None
) -> Iterator[Game]:
    """Each position to the end. Those who are not on turn get their chance first, and nobody naps.

    Each move is added to `moves`.
    """
    assert isinstance(game, Zilch)
    can_pause = bool(game.view(()).house)
    for _ in range(_MOST_ROLLS):
        count = 0
        while not count:
            yield game
            if not (up := game.up):
                return
            move = (can_pause and _move_in_pause(game, players)) or players[up[0]](game, up[0])
            assert move is not None
            try:
                if count := game.dice_needed(move):
                    game = game.apply_throw(move, thrown := dice.throw(count))
                else:
                    game = game.apply(move)
            except ZilchError as error:
                raise IllegalMove(f"{move!r}: {error}") from None
            if moves is not None:
                moves.append(move.with_dice(thrown) if count else move)
    raise ZilchError(NEVER_ENDS.format(_MOST_ROLLS, "rolls"))


def _move_in_pause(game: Zilch, players: Mapping[str, Play]) -> Move | None:
    pause = game.timers.pause
    for name in pause.players if pause else ():
        if move := players[name](game, name):
            return move
    return None


def _view_without_clocks(game: Zilch, seats: Collection[str]) -> ZilchView:
    return ZilchView.reading(_WithoutClocks(game.view(seats), game.timers))


class _WithoutClocks:
    """The source of a view that lacks the moves which only the passing of time allows."""

    def __init__(self, view: View, timers: Timers) -> None:
        self._view = view
        self._kinds = (timers.deadline and timers.deadline.move.do, timers.nap and timers.nap.do)

    @property
    def legal(self) -> tuple[Move, ...]:
        return tuple(move for move in self._view.legal if move.do not in self._kinds)

    def __getattr__(self, field: str) -> Any:
        return getattr(self._view, field)


_loaded = lru_cache(maxsize=16)(load_bot)


def _play_of(bot: Bot, view_of: Callable[[Zilch, Collection[str]], ZilchView]) -> Play:
    if isinstance(bot, str) and ":" not in bot:
        play = BOTS["zilch"][bot].play
        return lambda game, player: play(view_of(game, (player,)))
    own = bot if isinstance(bot, OwnBot) else _loaded(bot)

    def play_on_turn(game: Zilch, player: str) -> Move | None:
        if (up := game.up) != (player,):
            return None
        move = own.play(view_of(game, up))
        if move.by != player or move.do in _BARRED or (move.dice and move.do in THROWS):
            raise IllegalMove(f"{move!r}: It is not among its legal ones.")
        return move

    return play_on_turn
