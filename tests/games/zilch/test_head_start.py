import pytest

import zilch

from ...rigging import moves


def record(head_start, script="", **more):
    return {"players": ["A", "B"], "head_start": head_start, "moves": moves(script), **more}


def test_it_is_the_score_at_the_start_and_opens_nothing():
    game = zilch.replay(record({"A": 725}, "A roll 123346, A keep 1", rules={"opening": 500}))
    assert game.result.scores == {"A": 725, "B": 0}
    with pytest.raises(zilch.IllegalMove, match="500"):
        game.apply({"by": "A", "do": "bank"})
    assert zilch.Record.read(game.record([]).to_json()).head_start == {"A": 725}


def test_an_exact_finish_needs_no_opening_so_no_head_start_is_too_near():
    rules = {"target": 1000, "opening": 500, "exact_finish": True}
    game = zilch.replay(record({"A": 950}, "A roll 523346, A keep 5, A bank", rules=rules))
    assert game.result.winners == ("A",)


def test_a_record_without_one_is_written_as_before():
    assert "head_start" not in zilch.new_game(["A", "B"]).record([]).to_json()


def test_a_team_has_it_as_one():
    teams = [{"name": "X", "players": ["A"]}, {"name": "Y", "players": ["B"]}]
    assert zilch.replay(record({"Y": "1,000"}, teams=teams)).result.scores == {"X": 0, "Y": 1000}
    with pytest.raises(zilch.InvalidRecord, match="not one of the teams"):
        zilch.replay(record({"B": 500}, teams=teams))


@pytest.mark.parametrize(
    ("head_start", "more", "refusal"),
    [
        ({"B": 10_000}, {}, '"B" cannot start with 10,000. A head start must be less than the target'),
        ({"B": -50}, {}, "should be from 0"),
        ({"B": 1.5}, {}, "should be a whole number"),
        ({"Zed": 500}, {}, '"Zed" has a head start, but is not one of the players.'),
        ({"B": 525}, {"rules": {"exact_finish": True}}, "Make it a multiple of 50."),
        ({"B": 1}, {"game": "chicago"}, "Nobody can have a head start in this game."),
    ],
)
def test_one_that_cannot_be_played_is_refused(head_start, more, refusal):
    with pytest.raises(zilch.InvalidRecord, match=refusal):
        zilch.replay(record(head_start, **more))
