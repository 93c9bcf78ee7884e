import gc

import pytest

import zilch
from zilch.core.real_dice import ScoredTurn
from zilch.games import positions
from zilch.games.zilch.play.state import State
from zilch.games.zilch.rules.odds import rolls


def total(points, by="Ada"):
    return zilch.Move(by=by, do="enter", points=points)


def test_a_turn_is_scored_only_by_the_move_that_ends_it():
    start = zilch.new_game(["Ada", "Bo", "Cy"])
    banked = start.apply(total(350))
    assert start.scored_turn is None
    assert banked.scored_turn == ScoredTurn(round=1, side="Ada", by="Ada", points=350)
    assert banked.turn_number != start.turn_number
    assert banked.apply({"by": "Di", "do": "join"}).scored_turn is None
    assert banked.apply({"by": "Bo", "do": "leave"}).scored_turn is None


def test_only_a_total_can_replace_a_turn():
    game = zilch.new_game(["Ada"])
    game.check_replacement(total(0))
    with pytest.raises(zilch.IllegalMove, match="only to a total"):
        game.check_replacement(zilch.Move(by="Ada", do="bank"))


def banks_up_to(most, rules):
    """By trying every keep of every roll."""
    keeps = {
        hand: {(keep.points, len(keep.dice)) for roll in rolls(hand) for keep in zilch.score(roll, rules)}
        for hand in range(1, 7)
    }
    seen, newest = set(), {(0, 6)}
    while newest:
        after = {(stake + gain, hand - used or 6) for stake, hand in newest for gain, used in keeps[hand]}
        newest = {(stake, hand) for stake, hand in after if stake <= most} - seen
        seen |= newest
    return {stake for stake, hand in seen if hand < 6 or rules.hot_dice == "may"}


@pytest.mark.parametrize(
    "keys",
    [
        {"single_five": 75},
        {"single_one": 0, "single_five": 0, "triples": [0, 0, 325, 0, 0, 600], "hot_dice": "must"},
    ],
)
def test_a_total_is_doubted_exactly_if_no_turn_makes_it(keys):
    rules = zilch.Rules.read(keys)
    game = zilch.new_game(["Ada"], rules)
    believed = {points for points in range(5, 5001, 5) if game.doubt(total(points)) is None}
    assert believed == banks_up_to(5000, rules)


@pytest.mark.parametrize(("target", "most"), [(1000, 8000), (5000, 8000), (10_000, 10_000)])
def test_a_total_past_the_target_and_any_six_of_a_kind_is_doubted(target, most):
    game = zilch.new_game(["Ada"], {"target": target})
    assert game.doubt(total(most)) is None
    assert game.doubt(total(most + 50))
    question = f"35,000 in one turn is more than the whole game, which is to {target:,}."
    assert game.doubt(total(35_000)) == question
    assert game.doubt(zilch.Move(by="Ada", do="enter", points=0, lost=35_000)) == question


def test_the_sheet_keeps_no_positions():
    record = zilch.new_game(["Ada"]).record([total(0)] * 500)
    alive = []

    def watched():
        for number, game in enumerate(positions(record)):
            if number in (10, 500):
                gc.collect()
                alive.append(sum(type(value) is State for value in gc.get_objects()))
            yield game

    assert len(zilch.replay(record).sheet(watched()).rounds) == 500
    assert alive[1] <= alive[0]


def test_a_view_says_what_the_page_must_not_decide():
    game = zilch.new_game(["Ada", "Bo"], {"wild": 3, "target": 500})
    view = game.apply({"by": "Ada", "do": "roll", "dice": [3, 1, 2, 3, 4, 6]}).view([])
    assert [die.wild for die in view.roll.dice] == [True, False, False, True, False, False]
    assert view.throw_kinds == ("roll", "sabotage")
    assert view.can_join
    assert not game.apply(total(500)).view([]).can_join
