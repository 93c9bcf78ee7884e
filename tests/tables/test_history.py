from hypothesis import given
from hypothesis import strategies as st

import zilch
from zilch.tables.history import import_game
from zilch.tables.seats import OWNER

from ..games.zilch.random_play import new_games, random_game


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
def test_export_and_then_import_gives_the_same_game(tables, drawn, real_dice, length):
    game, source = drawn
    if real_dice:
        record = game.record(list(with_totals(game, source))[:length]).but(real_dice=True)
    else:
        record = game.record(move for _, move, _ in random_game(game, source))
    first, _ = import_game(tables, record.to_json().encode(), None)
    exported = tables.record(first, OWNER)
    second, _ = import_game(tables, exported.to_json().encode(), None)
    assert exported == record == tables.record(second, OWNER)
    assert tables.ledger.load(second).result == zilch.replay(record).result
    assert tables.sheet(first, OWNER) == tables.sheet(second, OWNER)
    assert not tables.view(second, OWNER).look_only
