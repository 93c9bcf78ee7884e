"""Sitting down to a new game, or to the next one at the same table."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from zilch.core.errors import ZilchError
from zilch.core.game import Game
from zilch.core.records import Record, Team
from zilch.games import find_game, start
from zilch.strategy.bots import find_bot

from .clocks import Clocks
from .seats import Player, Seat, TableState
from .sitting import Sitting


def new_game(game: str, rules: Mapping[str, Any], players: Sequence[Player], teams: Sequence[Team]) -> Game:
    name = find_game(game).name
    bots = {player.name: find_bot(name, player.bot) for player in players if player.bot is not None}
    names = [player.name for player in players]
    return start(Record.read({"game": name, "rules": rules, "players": names, "teams": teams, "bots": bots}))


def on_one_device(game: Game, players: Sequence[Player], device: str) -> Sitting:
    bots = game.setup.bots
    seats = tuple(
        Seat(name=p.name, face=p.face, bot=bots.get(p.name), device=None if p.name in bots else device)
        for p in players
    )
    return Sitting(_new_id(), _new_id(), TableState(host=device, seats=seats), game)


def rematch(ended: Sitting) -> Sitting:
    """The same rules, and the next seat starts. Leavers stay out, unless it takes them to make a game."""
    if not ended.game.result.over:
        raise ZilchError("A rematch can start only when this game is over.")
    setup = ended.game.setup
    staying = ended.game.playing
    teams = [Team(name=t.name, players=tuple(p for p in t.players if p in staying)) for t in setup.teams]
    teams = [team for team in teams if team.players]
    if len(teams or staying) < 2 or set(staying) <= set(setup.bots):
        staying, teams = setup.players, list(setup.teams)
    seats = {seat.name: seat for seat in ended.table.seats}
    order = [name for name in setup.players if name in staying]
    players = [seats[name] for name in order[1:] + order[:1]]
    game = new_game(setup.game, setup.rules, players, teams[1:] + teams[:1])
    return Sitting(
        _new_id(),
        ended.table_id,
        ended.table.model_copy(update={"seed": None, "clocks": Clocks()}),
        game,
        ended.rev + 1,
    )


def _new_id() -> str:
    return secrets.token_hex(8)
