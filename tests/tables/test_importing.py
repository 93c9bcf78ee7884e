"""A game has one identity and one date, wherever its record goes."""

import asyncio
import json

import pytest

from zilch import InvalidRecord
from zilch.league.figures import players
from zilch.tables.arrivals import Arrival
from zilch.tables.commands.setup import NewGame
from zilch.tables.commands.undo import Redo
from zilch.tables.history import list_games
from zilch.tables.importing import import_game
from zilch.tables.reports import Reports
from zilch.tables.state.seats import OWNER, Caller
from zilch.tables.tokens import device_of

from ..rigging import moves, players_from
from .seated import Seated, run

pytestmark = pytest.mark.usefixtures("every_store")

WON = {"players": ["A", "B"], "real_dice": True, "rules": {"target": 500}}
WON["moves"] = moves("A enter 500, B enter 0")
LAST_WEEK, ITS_SECONDS = "2026-12-18T20:30:00+01:00", 1_797_622_200


class Device:
    def __init__(self, tables, token=None, is_owner=False):
        self.tables, self.token, self.is_owner = tables, token, is_owner

    @property
    def caller(self):
        return Caller(device_of(self.token), self.is_owner)

    def importing(self, record):
        return import_game(Arrival(self.tables, self.token), json.dumps(record).encode(), self.is_owner)

    def imports(self, record):
        answer = run(self.importing(record))
        self.token = answer.token
        return answer

    def exports(self, game_id):
        return run(Reports(self.tables).record(game_id, self.caller)).model_dump(mode="json")

    @property
    def games(self):
        return run(list_games(self.tables, self.caller, None, 10))


def wins(tables, caller):
    return {one.name: one.wins for one in run(players(tables, caller, None))}


def without_identity(record):
    return {key: value for key, value in record.items() if key not in ("id", "played_at")}


def test_a_file_without_an_id_is_known_by_its_contents_however_it_spells_them(tables):
    phone = Device(tables)
    first = phone.imports(WON)
    assert not first.already
    for record in (WON, {**WON, "rules": {"preset": "Classic", "target": "500"}}, phone.exports(first.id)):
        again = phone.imports(record)
        assert again.already
        assert again.id == first.id
    assert wins(tables, phone.caller) == {"A": 1, "B": 0}
    assert not phone.imports({**WON, "moves": moves("A enter 550, B enter 0")}).already


def test_the_same_moves_with_another_id_or_on_another_day_are_another_game(tables):
    phone = Device(tables)
    for more in ({"id": "one"}, {"id": "two"}, {"played_at": LAST_WEEK}, {"played_at": "2026-12-11"}):
        assert not phone.imports(WON | more).already
        assert phone.imports(WON | more).already
    assert wins(tables, phone.caller) == {"A": 4, "B": 0}


def test_a_file_that_is_sent_twice_at_once_is_imported_once(tables):
    phone = Device(tables)
    phone.imports({"players": ["C"]})

    async def twice():
        return await asyncio.gather(phone.importing(WON), phone.importing(WON))

    assert [answer.already for answer in run(twice())] == [False, True]


def test_a_game_that_was_played_here_is_known_with_or_without_its_id(tables):
    seated = run(Arrival(tables, None).new_game(NewGame(players=players_from("AB"))))
    table, phone = Seated(tables), Device(tables, seated.token)
    table.id, table.caller = seated.id, phone.caller
    table.play("A roll")
    exported = phone.exports(seated.id)
    assert phone.imports(exported).id == seated.id
    assert phone.imports(without_identity(exported)).id == seated.id
    assert [game.imported for game in phone.games] == [False]


def test_an_id_gives_a_stranger_nothing(tables):
    table, stranger = Seated(tables), Device(tables)
    answer = stranger.imports({**WON, "id": table.record.id})
    assert not answer.already
    assert [game.id for game in stranger.games] == [answer.id] != [table.id]
    assert table.record.moves == ()


def test_an_import_keeps_its_date_until_it_is_played_on(tables, clock):
    phone, table = Device(tables), Seated(tables)
    table.id = phone.imports({**WON, "id": "theirs", "played_at": LAST_WEEK}).id
    table.caller = phone.caller
    table.correct(2, "B enter 100")
    assert [game.played_at for game in phone.games if game.imported] == [ITS_SECONDS]
    assert table.sheet.played_at == ITS_SECONDS
    assert table.record.played_at == LAST_WEEK
    table.undo()
    table.undo()
    table.send(Redo(seq=table.view.seq))
    assert table.record.played_at == LAST_WEEK
    table.undo()
    table.play("B enter 50")
    assert phone.games[0].played_at == clock.time
    assert table.record.played_at == "1970-01-12T13:46:40+00:00"
    assert table.record.id == "theirs"


@pytest.mark.parametrize(
    "more",
    [{"played_at": "last week"}, {"played_at": "9999-01-01"}, {"played_at": 5}, {"id": ""}, {"id": "\0"}],
)
def test_a_bad_id_or_date_is_named(tables, more):
    with pytest.raises(InvalidRecord, match=f'"{next(iter(more))}" should be'):
        Device(tables).imports(WON | more)


def test_a_guests_import_is_listed_for_the_owner_but_not_counted(tables):
    guest, owner = Device(tables), Device(tables, is_owner=True)
    guest.imports(WON)
    assert wins(tables, OWNER) == {}
    assert not owner.imports(WON).already
    assert Device(tables, is_owner=True).imports(WON).already
    assert wins(tables, OWNER) == {"A": 1, "B": 0}
    assert sorted(game.guests_import for game in owner.games) == [False, True]
    assert [game.guests_import for game in guest.games] == [False]
