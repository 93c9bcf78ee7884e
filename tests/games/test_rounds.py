"""What the short games share."""

from itertools import islice
from random import Random

import pytest

import zilch
from zilch import Move

from ..rigging import played
from .test_every_game import any_start, random_play

pytestmark = pytest.mark.parametrize("name", ["bunco", "liars-dice", "martinetti", "chicago"])


@pytest.mark.parametrize("seed", range(4))
def test_the_public_fields_and_a_seats_own_make_its_view(name, seed):
    source = Random(seed)
    for _, game in islice(random_play(any_start(name, source), source), 60):
        seats = source.sample(game.setup.players, source.randint(0, 2))
        view, own = game.view(seats), game.seat_fields(seats)
        assert game.public_fields() | own == view.model_dump(mode="json") | {"legal": view.legal}
        assert set(own) <= {"legal", "hands", "odds", "cannot_raise", "cannot_calza"}


@pytest.mark.parametrize(
    ("do", "who", "only_host_can"),
    [("join", "newcomer", "let a late arrival join"), ("last_round", "anyone", "call the last round")],
)
def test_joining_and_the_last_round_are_known_but_refused(name, do, who, only_host_can):
    game, move = played(game=name), Move(by="Late", do=do)
    assert game.action_of(move).who == who
    assert game.action_of(move).only_host_can == only_host_can
    with pytest.raises(zilch.IllegalMove, match="is played to its end by those who began it"):
        game.apply(move)
    with pytest.raises(zilch.MalformedMove, match=r"choose from roll, .*leave\.$"):
        game.apply(Move(by="A", do=f"{do}s"))


def test_the_view_says_what_is_a_throw_and_that_nobody_can_join(name):
    view = played(game=name).view([])
    assert view.throw_kinds == ("roll",)
    assert not view.can_join


def test_leaving_is_named_and_final(name):
    move = Move(by="A", do="leave")
    game = played(players="ABC", game=name).apply(move)
    assert game.action_of(move).noun == "leaving"
    assert not game.can_undo(move)
