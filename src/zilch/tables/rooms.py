"""The ways into a table for a device that has no place there yet: a room's code, or a one-time pass."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from zilch.core.records import Team

from . import handover, hosting, lobby, seating
from .codes import read_code
from .croupier import Croupier
from .errors import NoSuchGame
from .seats import Caller, Player, TableState
from .sitting import Sitting
from .tables import Tables
from .tokens import device_of, new_token

SECONDS_UNTIL_A_LOBBY_EXPIRES = 2 * 24 * 3600


def open_room(
    tables: Tables,
    game: str,
    rules: Mapping[str, Any],
    players: Sequence[Player],
    teams: Sequence[Team] = (),
    token: str | None = None,
    real_dice: bool = False,
    **settings: object,
) -> tuple[str, str, str]:
    """Returns the game's id, the host's token and the room's code."""
    waiting = seating.rules_only(game, rules, real_dice)
    if teams or len(players) >= waiting.player_counts[0]:
        seating.new_game(game, rules, players, teams)
    token = tables.known_token(token)
    while True:
        sitting = lobby.opened(seating.at_new_table(waiting, players, device_of(token)), teams)
        if sitting.table.code and tables.store.game_in_room(sitting.table.code) is None:
            tables.begin(sitting.with_table(**settings))
            return sitting.id, token, sitting.table.code


def find_room(tables: Tables, code: str) -> str:
    """The id of its newest game."""
    game_id = tables.store.game_in_room(read_code(code))
    if game_id is None:
        raise NoSuchGame("There is no room with that code.")
    return game_id


def join(tables: Tables, game_id: str, player: Player, token: str | None) -> tuple[str, str]:
    """Returns the id of the room's newest game, and the device's token."""
    token = tables.known_token(token)
    device = device_of(token)
    return tables.run_on_newest(game_id, lambda sitting, _: lobby.arriving(sitting, player, device)).id, token


def offer_pass(tables: Tables, game_id: str, caller: Caller, seat: str | None) -> str:
    secret = new_token()
    tables.change_table(
        game_id, caller, lambda at, croupier: handover.offering(at, caller, seat, secret, croupier.now)
    )
    return f"{game_id}.{secret}"


def take_pass(tables: Tables, text: str, token: str | None) -> tuple[str, str]:
    game_id, _, secret = text.partition(".")
    try:
        handover.find_pass(tables.ledger.load(game_id), secret, tables.now())
    except NoSuchGame:
        raise NoSuchGame(handover.USED_UP) from None
    token = tables.known_token(token)
    device = device_of(token)
    return tables.run_on_newest(
        game_id, lambda at, croupier: handover.taking(at, secret, device, croupier.now)
    ).id, token


def note_presence(tables: Tables, game_id: str, seen: Sitting | None, here: frozenset[str]) -> None:
    """`here` was gathered after `seen`. If another process has noted something since, it may know better."""

    def step(sitting: Sitting, croupier: Croupier) -> Sitting:
        is_current = not seen or seen.next_id or sitting.table.away_since == seen.table.away_since
        return hosting.noting_presence(sitting, here, croupier.now) if is_current else sitting

    with suppress(NoSuchGame):
        tables.run_on_newest(game_id, step)


def expire_lobbies(tables: Tables) -> None:
    for game_id, table in tables.store.unplayed_in_rooms(since=tables.now() - SECONDS_UNTIL_A_LOBBY_EXPIRES):
        if TableState.model_validate_json(table.state).lobby == game_id:
            tables.store.delete_unless_changed(game_id, table)
