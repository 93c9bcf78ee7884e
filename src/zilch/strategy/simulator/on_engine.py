"""Simulated games on the engine itself, which knows every rule and can ask any bot."""

import sys
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import nullcontext, redirect_stdout
from functools import lru_cache
from typing import Any

from zilch.core.dice import Dice
from zilch.core.errors import IllegalMove, ZilchError
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.records import Record
from zilch.core.timers import Timers
from zilch.core.views import View
from zilch.games import start
from zilch.games.zilch.game import Zilch, first_state
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.views.view import ZilchView

from ..bots import BOTS
from ..bots.own import Bot, is_a_file, load_bot, name_of
from ..solver.background import fully_solved, solved
from .dice import Stream
from .failure import MOST_ROLLS, NEVER_ENDS, check_is_own, failure_of
from .on_sketches import decider_of, end_of_game
from .sketch import Log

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
    setups = [start(Record(rules=dict(rules), players=seating)).setup for seating in seatings]
    starts, has_house_rules = [(setup, first_state(setup)) for setup in setups], bool(rules.house_rules)
    deciders = {name: decider_of(_loaded(bot), rules, name) for name, bot in zip(names, bots, strict=True)}
    # What a bot from a file prints must not get into a command's JSON.
    with redirect_stdout(sys.stderr) if any(map(is_a_file, bots)) else nullcontext():
        for number in range(first, first + count):
            (setup, state), dice = starts[number % len(starts)], Stream(seed, number)
            log = Log(game := Zilch(setup, state))
            try:
                if has_house_rules:
                    winners = deque(played_out(game, players, dice, log.moves), 1)[0].result.winners
                else:
                    winners = end_of_game(state, log, deciders, dice).winners
            except ZilchError as error:
                position = log.position(len(log.moves))
                bot = name_of(bots[names.index(position.up[0])])
                raise failure_of(error, bot, position, number) from error.__cause__
            if records is not None:
                records.append(log.record())
            # A shared win goes to each of its winners in turn, whoever started.
            wins[names.index(winners[number // len(bots) % len(winners)])] += 1
    return wins


def players_for(rules: Rules, bots: tuple[Bot, ...]) -> dict[str, Play]:
    if any(BOTS["zilch"][bot].solves for bot in bots if bot in BOTS["zilch"]):
        (fully_solved if "perfect" in bots else solved)(rules)
    has_clocks = any(rule.is_clock for rule in rules.house_rules)
    view_of = _view_without_clocks if has_clocks else Zilch.view
    return {f"Bot {place}": _play_of(bot, view_of) for place, bot in enumerate(bots, 1)}


def played_out(
    game: Game, players: Mapping[str, Play], dice: Stream, moves: list[tuple[Move, Dice]] | None = None
) -> Iterator[Game]:
    """Each position to the end. Those who are not on turn get their chance first, and nobody naps.

    Each move is added to `moves`, with the dice that it threw.
    """
    assert isinstance(game, Zilch)
    can_pause = bool(game.view(()).house)
    for _ in range(MOST_ROLLS):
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
                moves.append((move, thrown if count else ()))
    raise ZilchError(NEVER_ENDS.format(MOST_ROLLS, "rolls"))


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


@lru_cache(maxsize=16)
def _loaded(bot: Bot) -> Bot:
    return load_bot(str(bot)) if is_a_file(bot) else bot


def _play_of(bot: Bot, view_of: Callable[[Zilch, Collection[str]], ZilchView]) -> Play:
    if isinstance(own := _loaded(bot), str):
        play = BOTS["zilch"][own].play
        return lambda game, player: play(view_of(game, (player,)))

    def play_on_turn(game: Zilch, player: str) -> Move | None:
        if (up := game.up) != (player,):
            return None
        move = own.play(view_of(game, up))
        check_is_own(player, move)
        return move

    return play_on_turn
