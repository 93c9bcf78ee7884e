"""Sitting down to a new game, or to the next one at the same table."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from zilch.core.errors import ZilchError
from zilch.core.fair_dice import commitment_to, new_seed
from zilch.core.game import Game
from zilch.core.records import Record, Team
from zilch.core.values import replace
from zilch.games import find_game, start
from zilch.storage.rows import Event
from zilch.strategy.bots import find_bot

from .clocks import Clocks
from .log import Log
from .seats import Hints, Player, Seat, TableState
from .sitting import Sitting


def new_game(
    game: str,
    rules: Mapping[str, Any],
    players: Sequence[Player],
    teams: Sequence[Team],
    real_dice: bool = False,
) -> Game:
    name = find_game(game).name
    bots = {player.name: find_bot(name, player.bot) for player in players if player.bot is not None}
    names = [player.name for player in players]
    setup = {"game": name, "rules": rules, "players": names, "teams": teams, "bots": bots}
    return start(Record.read({**setup, "real_dice": real_dice}))


def rules_only(game: str, rules: Mapping[str, Any], real_dice: bool) -> Game:
    """A lobby may have too few players for a game, so until it starts its game has made-up ones."""
    fewest = find_game(game).player_counts[0]
    return new_game(
        game, rules, [Player(name=f"Seat {number + 1}") for number in range(fewest)], (), real_dice
    )


def seat_for(player: Player, game: str, device: str) -> Seat:
    bot = None if player.bot is None else find_bot(game, player.bot)
    return Seat(name=player.name, face=player.face, bot=bot, device=None if bot else device)


def at_new_table(game: Game, players: Sequence[Player], device: str, seed: str | None = None) -> Sitting:
    seats = tuple(seat_for(player, game.name, device) for player in players)
    table = TableState(host=device, seats=seats)
    return _sealed(Sitting(_new_id(), _new_id(), table, game, seed=seed))


def from_record(opening: Game, record: Record) -> Sitting:
    """With its moves still to be stored, at a table that has no seats yet."""
    events = tuple(
        Event(seq, "move", move.model_dump(mode="json")) for seq, move in enumerate(record.moves, 1)
    )
    table = TableState(host="", seats=())
    sitting = Sitting(_new_id(), _new_id(), table, opening, seq=len(events), seed=record.seed, unsaved=events)
    return sitting.replaying(Log(list(record.moves)))


def with_game(sitting: Sitting, game: Game) -> Sitting:
    """In place of one that has no moves yet."""
    return _sealed(replace(sitting, game=game))


def in_smallest_team(teams: Sequence[Team], player: str) -> tuple[Team, ...]:
    smallest = min(teams, key=lambda team: len(team.players), default=None)
    return tuple(team.but(players=(*team.players, player)) if team is smallest else team for team in teams)


def teams_among(teams: Sequence[Team], players: Sequence[str]) -> tuple[Team, ...]:
    """Without those who are not among the players, and without the teams that this empties."""
    trimmed = (team.but(players=tuple(name for name in team.players if name in players)) for team in teams)
    return tuple(team for team in trimmed if team.players)


def rematch(ended: Sitting, *, in_lobby: bool = False) -> Sitting:
    """The same rules, and the next seat starts. Late arrivals play, as far as there is room."""
    if not ended.game.result.over:
        raise ZilchError("A rematch can start only when this game is over.")
    setup, seats = ended.game.setup, []
    for seat in _staying(ended):
        is_back = seat.device and (in_lobby or ended.table.away_since.get(seat.device) is None)
        seats.append(seat.but(bot=None) if is_back else seat)
    most = ended.game.player_counts[-1]
    playing = [
        seat.but(late=False) for seat in (seats[1:] + seats[:1] if len(seats) <= most else seats)[:most]
    ]
    teams = teams_among(setup.teams, [seat.name for seat in playing])
    for seat in playing:
        if not any(seat.name in team.players for team in teams):
            teams = in_smallest_team(teams, seat.name)
    teams = teams[1:] + teams[:1] if len(teams) > 1 else ()

    # A bot that stands in does not make the seat a bot's in the record.
    entrants = [seat.but(bot=None) if seat.device else seat for seat in playing]
    game_id = _new_id()
    table = ended.table.but(
        seats=(*playing, *seats[most:]),
        watchers=tuple(sorted(ended.table.devices)),
        lobby=game_id if in_lobby else None,
        teams=teams if in_lobby else (),
        entropy=(),
        hints=Hints(),
        clocks=Clocks(),
    )
    game = (
        rules_only(setup.game, setup.rules, setup.real_dice)
        if in_lobby
        else new_game(setup.game, setup.rules, entrants, teams, setup.real_dice)
    )
    return _sealed(Sitting(game_id, ended.table_id, table, game, ended.rev + 1))


def _staying(ended: Sitting) -> list[Seat]:
    """Leavers stay out, unless it takes them to make a game. Those whom the host removed always do."""
    seated = [seat for seat in ended.table.seats if seat.bot or seat.device]
    staying = [seat for seat in seated if seat.late or seat.name in ended.game.playing]
    teams = teams_among(ended.game.setup.teams, ended.game.playing)
    is_a_game = len(teams or staying) > 1 and any(seat.device for seat in staying)
    return staying if is_a_game else seated


def _sealed(sitting: Sitting) -> Sitting:
    """Puts the hash of the seed in the game's record. Real dice have neither."""
    game = sitting.game
    seed = sitting.seed or new_seed()
    commitment = None if game.setup.real_dice else commitment_to(seed)
    return replace(sitting, seed=commitment and seed, game=game.start(game.setup.but(commitment=commitment)))


def _new_id() -> str:
    return secrets.token_hex(8)
