import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import zilch
from zilch.tables.arrivals import Arrival
from zilch.tables.importing import import_game
from zilch.tables.reports import Reports
from zilch.tables.state.seats import OWNER

from ..games.zilch.random_play import new_games, random_game
from ..rigging import moves
from .seated import Seated, run

pytestmark = pytest.mark.usefixtures("every_store")


def with_totals(game, source):
    """Like a random game, but many turns are entered as totals."""
    while not game.result.over:
        total = zilch.Move(by=game.result.turn, do="enter", points=source.choice([0, 500, 1050]))
        if game.view([]).terms.can_enter and source.random() < 0.5:
            try:
                game, move = game.apply(total), total
            except zilch.IllegalMove:
                continue
        else:
            _, move, game = next(random_game(game, source))
        yield move


@given(new_games(), st.booleans(), st.integers(0, 60))
@pytest.mark.sampled(every=3)
def test_export_and_then_import_gives_the_same_game(tables, drawn, real_dice, length):
    game, source = drawn
    if real_dice:
        record = game.record(list(with_totals(game, source))[:length]).but(real_dice=True)
    else:
        record = game.record(move for _, move, _ in random_game(game, source))
    arrival, reports = Arrival(tables, None), Reports(tables)
    first = run(import_game(arrival, record.to_json().encode())).id
    exported = run(reports.record(first, OWNER))
    second = run(import_game(arrival, exported.to_json().encode())).id
    assert exported.but(id=None, played_at=None) == record
    assert run(reports.record(second, OWNER)) == exported
    table = run(tables.visit(second, OWNER))
    assert table.result == zilch.replay(record).result
    assert not table.extras.look_only
    assert run(reports.sheet(first, OWNER)) == run(reports.sheet(second, OWNER))


def test_a_long_import_is_stored_in_few_events_and_can_be_undone_and_corrected(tables, another):
    table = Seated(tables)
    record = {"players": ["A"], "real_dice": True, "moves": moves("A enter 0, A enter 50," * 1001)}
    record["rules"] = {"target": 10**6}
    table.id, table.caller = run(import_game(Arrival(tables, None), json.dumps(record).encode())).id, OWNER
    assert [event.seq for event in run(tables.store.events(table.id, 0, 2002))] == [1000, 2000, 2002]
    table.undo()
    table.correct(1001, "A enter 500")
    table.tables = another()
    assert table.view.seq == 2004
    assert table.view.scores == {"A": 50_500}
