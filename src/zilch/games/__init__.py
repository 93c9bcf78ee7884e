"""The registry of games, and replaying a record of any of them."""

from collections import deque
from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import Any

from zilch.core.errors import InvalidRecord, ZilchError, unknown
from zilch.core.game import Game
from zilch.core.records import Record, RecordLike, at_move
from zilch.core.rules import find_name

# Each is imported when it is first wanted, which keeps the short commands quick.
GAMES = {
    "zilch": "zilch.games.zilch.game:Zilch",
    "bunco": "zilch.games.bunco.game:Bunco",
    "liars-dice": "zilch.games.liars_dice.game:LiarsDice",
    "martinetti": "zilch.games.martinetti.game:Martinetti",
    "chicago": "zilch.games.chicago.game:Chicago",
}
NO_TEAMS = "This game is not played in teams of your own choosing."
NO_HEAD_START = "Nobody can have a head start in this game."


def all_games() -> list[type[Game]]:
    return [find_game(name) for name in GAMES]


def find_game(name: str) -> type[Game]:
    found = find_name(name, GAMES)
    if found is None:
        raise ZilchError(unknown("game", name, GAMES))
    game: type[Game] = resolve_name(GAMES[found])
    return game


def start(setup: Record) -> Game:
    game = find_game(setup.game)
    counts = game.player_counts
    if len(setup.players) not in counts:
        raise ZilchError(f"This game is for {counts[0]} to {counts[-1]} players, not {len(setup.players)}.")
    if setup.teams and not game.takes_teams:
        raise ZilchError(NO_TEAMS)
    if setup.head_start and not game.takes_head_start:
        raise ZilchError(NO_HEAD_START)
    if setup.real_dice and not game.takes_real_dice:
        raise ZilchError("This game is played with the table's dice only.")
    rules = game.rules_type.read(setup.rules).model_dump(mode="json")
    return game.start(setup.but(game=game.name, rules=rules, id=None, played_at=None, seed=None, moves=()))


def check_head_start(game: str, rules: Mapping[str, Any], side: str, points: int) -> None:
    if not find_game(game).takes_head_start:
        raise ZilchError(NO_HEAD_START)
    start(Record(game=game, rules=dict(rules), players=(side,), head_start={side: points}))


def positions(record: Record) -> Iterator[Game]:
    """The start of a game, and its position after each move."""
    game = start(record)
    yield game
    for number, move in enumerate(record.moves, 1):
        try:
            game = game.apply(move)
        except ZilchError as error:
            raise at_move(number, error) from None
        yield game


def replay(record: RecordLike) -> Game:
    """The position at the end of a record, given as a Record, as parsed JSON or as a file's contents."""
    try:
        return deque(positions(Record.read(record)), maxlen=1)[0]
    except ZilchError as error:
        raise InvalidRecord(str(error)) from None
