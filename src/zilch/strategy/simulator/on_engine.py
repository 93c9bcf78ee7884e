"""Simulated games on the engine itself, which knows every rule and can ask any bot."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from zilch.core.errors import ZilchError, quoted
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.records import Record
from zilch.games import start
from zilch.games.zilch.rules import Rules

from ..bots import BOTS
from ..bots.own import load_bot
from ..solver.background import solved
from .dice import Stream

NEVER_ENDS = "A game had not ended after {:,} {}; under these rules these bots get nowhere."

_MOST_ROLLS = 30_000

Play = Callable[[Any], Move | None]


def play_games(
    rules: Rules, bots: tuple[str, ...], seed: int, swap: bool, first: int, count: int
) -> list[int]:
    players, wins = players_for(rules, bots), [0] * len(bots)
    names = list(players)
    for number in range(first, first + count):
        starter = number % len(bots) if swap else 0
        game = start(Record(rules=dict(rules), players=(*names[starter:], *names[:starter])))
        for game in played_out(game, players, Stream(seed, number)):  # noqa: B007, B020
            pass
        wins[names.index(game.result.winners[0])] += 1
    return wins


def players_for(rules: Rules, bots: tuple[str, ...]) -> dict[str, Play]:
    if any(BOTS["zilch"][bot].solves for bot in bots if ":" not in bot):
        solved(rules)
    return {f"Bot {place}": _play_of(bot) for place, bot in enumerate(bots, 1)}


def played_out(game: Game, players: Mapping[str, Play], dice: Stream) -> Iterator[Game]:
    """Each position to the end. Those who are not on turn get their chance first, and nobody naps."""
    for _ in range(_MOST_ROLLS):
        count = 0
        while not count:
            yield game
            if game.result.over:
                return
            on_turn, timers = game.result.turn or "", game.timers
            wishes = (
                players[name](_view(game, name))
                for name in (*(timers.pause.players if timers.pause else ()), on_turn)
            )
            move = next(filter(None, wishes))
            try:
                count = game.dice_needed(move)
                game = game.apply(move.with_dice(dice.throw(count)) if count else move)
            except ZilchError as error:
                raise ZilchError(f"{on_turn} made a bad move: {error}") from None
    raise ZilchError(NEVER_ENDS.format(_MOST_ROLLS, "rolls"))


def _view(game: Game, player: str) -> Any:
    view = game.view([player])
    return view.but(legal=tuple(move for move in view.legal if move.do not in ("timeout", "catch")))


@lru_cache(maxsize=16)
def _play_of(bot: str) -> Play:
    if ":" not in bot:
        return BOTS["zilch"][bot].play
    own = load_bot(bot)

    def play_on_turn(view: Any) -> Move | None:
        if not any(move.do in ("roll", "keep", "bank") for move in view.legal):
            return None
        move = own.play(view)
        if (
            move.by != view.turn
            or move.do in ("enter", "leave", "join", "last_round")
            or (move.do == "roll" and move.dice)
        ):
            raise ZilchError(
                f"The bot {quoted(own.name)} made a move that was not among its legal ones: {move!r}."
            )
        return move

    return play_on_turn
