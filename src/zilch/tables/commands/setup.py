"""Sitting down at a new table: to a new game, in a room's lobby, or to a game from a file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import AfterValidator, Field
from pydantic_core import to_json

from zilch.core.errors import InvalidRecord, ZilchError
from zilch.core.fair_dice import commitment_to
from zilch.core.game import Game
from zilch.core.model import Model, Payload
from zilch.core.names import Name, check_distinct, check_new_name
from zilch.core.points import Points
from zilch.core.records import Record, Team
from zilch.games import find_game, start
from zilch.strategy.bots import find_bot

from ..state.match import Match
from ..state.seats import Seat, Seating
from ..state.table import Extras, Table
from .command import Context

# A row for each would keep the store from every other table for seconds.
_IMPORTED_MOVES_AN_EVENT = 1000


def _check_dice_names(names: tuple[str, ...]) -> tuple[str, ...]:
    if len(names) not in (0, 6):
        raise ZilchError("Name all six dice, or none.")
    check_distinct(names, "dice")
    return names


DiceNames = Annotated[tuple[Name, ...], AfterValidator(_check_dice_names)]
FaceName = Annotated[str, Field(pattern=r"^[a-z]{1,16}$")]


class Player(Model):
    name: Name
    bot: str | None = None
    face: FaceName | None = None
    kids_help: bool = False


class NewGame(Payload):
    game: str = "zilch"
    rules: dict[str, Any] = Field(default_factory=dict)
    players: list[Player]
    teams: list[Team] = Field(default_factory=list)
    head_start: dict[Name, Points] = Field(default_factory=dict)
    dice_names: DiceNames = ()
    coach: bool = False
    room: bool = False
    real_dice: bool = False
    same_evening: bool = False
    """On one device, it counts toward the evening that these people have under way there, if any."""


def new_table(game_id: str, asked: NewGame, code: str | None, seed: str | None, context: Context) -> Table:
    """A table whose human seats the caller holds. With a code, it is a room and waits in its lobby."""
    kind = find_game(asked.game)
    names = [player.name for player in asked.players[: kind.player_counts[-1]]]
    for place, name in enumerate(names):
        check_new_name(name, names[:place])
    seats = _seats_for(asked.players, kind.name, context)
    # A lobby may have too few players yet, but those that it has must fit the game.
    if not code or asked.teams or asked.head_start or len(seats) >= kind.player_counts[0]:
        game = new_game(kind.name, asked.rules, seats, asked.teams, asked.real_dice, asked.head_start)
        seats = _with_head_starts(seats, game.setup)
    if code:
        game = lobby_game(kind.name, asked.rules, asked.real_dice)
    table = _table_for(sealed(Match(game_id, game, seed), context), seats, context)
    if code:
        table = table.with_seating(room=True, code=code, lobby=table.match.id, teams=tuple(asked.teams))
    return table.with_extras(dice_names=asked.dice_names, coach=asked.coach)


def imported_table(record: Record, context: Context) -> Table:
    try:
        opening = start(record)
        bots = {name: find_bot(opening.name, bot) for name, bot in record.bots.items()}
    except ZilchError as error:
        raise InvalidRecord(str(error)) from None
    opening = opening.start(opening.setup.but(id=record.id, played_at=record.played_at))
    match = Match(new_id(context), opening, record.seed).playing_all(record.moves)
    for first in range(0, len(record.moves), _IMPORTED_MOVES_AN_EVENT):
        moves = record.moves[first : first + _IMPORTED_MOVES_AN_EVENT]
        match = match.logging("moves", to_json(moves).decode(), len(moves))
    newcomers = (move.by for move in record.moves if opening.action_of(move).who == "newcomer")
    players = [Player(name=name, bot=bots.get(name)) for name in dict.fromkeys([*record.players, *newcomers])]
    table = _table_for(match, _with_head_starts(_seats_for(players, opening.name, context), record), context)
    return replace(table, extras=Extras(look_only=not (record.real_dice or match.game.result.over)))


def new_game(
    game: str,
    rules: Mapping[str, Any],
    seats: Sequence[Seat],
    teams: Sequence[Team],
    real_dice: bool,
    head_start: Mapping[str, int] | None = None,
) -> Game:
    """Unless it is given, the head start is the seats' own."""
    if head_start is None:
        side_of = {name: team.name for team in teams for name in team.players}
        ahead = sorted((one for one in seats if one.head_start), key=lambda one: one.head_start)
        head_start = {side_of.get(one.name, one.name): one.head_start for one in ahead}
        head_start = head_start if find_game(game).takes_head_start else {}
    bots = {seat.name: seat.bot for seat in seats if seat.bot}
    setup = {"game": game, "rules": rules, "players": [seat.name for seat in seats], "teams": teams}
    return start(Record.read({**setup, "bots": bots, "real_dice": real_dice, "head_start": head_start}))


def lobby_game(game: str, rules: Mapping[str, Any], real_dice: bool) -> Game:
    """The game that holds a lobby's rules. A lobby may have too few players, so it has made-up ones."""
    seats = [Seat(f"Seat {number + 1}") for number in range(find_game(game).player_counts[0])]
    return new_game(game, rules, seats, (), real_dice)


def sealed(match: Match, context: Context) -> Match:
    """A match without moves, given a seed whose hash stands in its record. Real dice have neither."""
    game, seed = match.game, match.seed or context.new_secret()
    commitment = None if game.setup.real_dice else commitment_to(seed)
    return match._replace(seed=commitment and seed, game=game.start(game.setup.but(commitment=commitment)))


def new_id(context: Context) -> str:
    return context.new_secret()[:16]


def _seats_for(players: Sequence[Player], game: str, context: Context) -> tuple[Seat, ...]:
    return tuple(
        Seat(one.name, None, one.face, context.caller.device, kids_help=one.kids_help)
        if one.bot is None
        else Seat(one.name, find_bot(game, one.bot), one.face)
        for one in players
    )


def _with_head_starts(seats: tuple[Seat, ...], setup: Record) -> tuple[Seat, ...]:
    side_of = {name: team.name for team in setup.teams for name in team.players}
    return tuple(
        replace(one, head_start=setup.head_start.get(side_of.get(one.name, one.name), 0)) for one in seats
    )


def _table_for(match: Match, seats: tuple[Seat, ...], context: Context) -> Table:
    table = Table(new_id(context), match, match.id, Seating(context.caller.device or "", seats))
    return table.with_clocks(moved_at=context.now, looked_at=context.now)
