"""Other families' rules, in the corners that the recorded games do not reach."""

from itertools import product

import pytest

import zilch
from zilch.games.zilch.game import Zilch

from ...rigging import played, refusal, then

BY_FACE = [[1100, 300, 400, 500, 600, 700], 0, 3000]


def keeps(game):
    return {"".join(map(str, choice.keep.dice)): choice.points for choice in game.view([]).choices}


def news(game):
    view = game.view([])
    return {one.kind: one.text for one in view.news if one.move == view.moves_played}


def test_five_dice_are_a_whole_hand():
    game = played("A roll 11155, A keep 11155", dice=5, piggyback=True)
    assert game.view([]).choices[0].hot_dice
    assert "of 5 dice, not 6" in refusal(game, "A roll 111555")
    hot_bank = then(game, "A bank, B enter 50, A roll 11155, A keep 11155, A bank")
    assert "left over" in refusal(hot_bank, "B piggyback")
    assert zilch.score("23466", {"dice": 5, "nothing": 500})[0].combos == ("nothing",)
    assert "six" not in Zilch.card(zilch.Rules.read("greed")).model_dump_json().lower()
    with pytest.raises(zilch.ZilchError, match="1 to 5 dice"):
        zilch.score("123456", "greed")


def test_values_by_face_stand_on_the_card():
    lines = {
        line.label: line.value for line in Zilch.card(zilch.Rules.read({"more_of_a_kind": BY_FACE})).lines
    }
    assert lines["Four 6s"] == "700"
    assert lines["Six alike"] == "3,000"
    assert not {"Four alike", "Five alike"} & set(lines)


@pytest.mark.parametrize(
    ("script", "rules", "expected"),
    [
        ("A roll 444236, A keep 444, A roll 423", {}, {"4": 400}),
        (
            "A roll 444236, A keep 444, A roll 441",
            {},
            {"144": 1300, "44": 1200, "14": 500, "4": 400, "1": 100},
        ),
        ("A roll 444236, A keep 444, A roll 423, A keep 4, A roll 42", {}, {"4": 800}),
        # Five 4s are no combo, and six are.
        ("A roll 444423, A keep 4444, A roll 44", {"more_of_a_kind": BY_FACE}, {"44": 2500}),
        # A wild made the set, but does not add to it.
        ("A roll 443266, A keep 344, A roll 436", {"wild": 3}, {"34": 500, "4": 400, "3": 100}),
        ("A roll 444236, A keep 444, A roll 441", {"keep_all": True}, {"144": 1300}),
    ],
)
def test_adding_to_a_set(script, rules, expected):
    assert keeps(played(script, add_to_set=True, **rules)) == expected


def test_a_set_grows_on_a_tie_but_not_when_the_dice_are_worth_more_alone():
    script = "A roll 111236, A keep 111, A roll 123, A keep 1"
    tied = played(script, add_to_set=True, more_of_a_kind=[1100, 0, 0])
    assert tied.view([]).open_set == (1, 1, 1, 1)
    assert news(tied)["keep"] == "A kept one more 1 for 100."
    assert played(script, add_to_set=True, more_of_a_kind=[1050, 0, 0]).view([]).open_set == (1, 1, 1)


@pytest.mark.parametrize(
    "script",
    [
        "A roll 444236, A keep 444, A roll 115, A keep 115, A roll 422366",
        "A enter 50, B roll 444236, B keep 444, B bank, A piggyback, A roll 423",
    ],
)
def test_a_set_ends_with_hot_dice_and_is_not_inherited(script):
    assert played(script, add_to_set=True, piggyback=True).result.turn == "B"


@pytest.mark.parametrize(
    ("script", "rules"),
    [
        ("A roll 444236, A keep 444", {"add_to_set": True}),
        ("A enter 9850, B enter 0, A roll 123466, A keep 1", {"exact_finish": True}),
        ("A roll 115236, A keep 115", {"instant_win": ["3x2"], "triples": [1000, 0, 0, 0, 0, 0]}),
    ],
)
def test_the_chance_of_a_zilch_is_that_of_the_rolls_that_end_the_turn(script, rules):
    game = played(script, **rules)
    choice = game.view([]).choices[0]
    rolls = list(product(range(1, 7), repeat=choice.dice_left))
    zilches = sum(game.apply({"by": "A", "do": "roll", "dice": roll}).result.turn == "B" for roll in rolls)
    assert choice.zilch_chance == pytest.approx(zilches / len(rolls))


def test_keeping_all_is_judged_before_a_call_and_before_the_finish():
    game = played("A roll 115234", keep_all=True)
    assert refusal(game, "A keep 1") == "Keep as many dice as can score."
    assert "not all do" in refusal(game, "A keep 12")
    assert keeps(played("A call 5, A roll 115234", keep_all=True, sniper=True)) == {"115": 300}
    ended = played("A enter 9900, B enter 0, A roll 115234", keep_all=True, exact_finish=True)
    assert ended.result.turn == "B"
    assert news(ended)["too_much"] == "Too much! Every keep passes 10,000."


def test_a_combo_must_be_confirmed():
    game = played("A roll 444123, A keep 1444", confirm=True, add_to_set=True)
    assert "must be confirmed" in refusal(game, "A bank")
    assert then(game, "A roll 42, A keep 4, A bank").result.scores["A"] == 900
    assert "confirmed" in refusal(played("A roll 223466, A keep 223466", confirm=True, nothing=500), "A bank")
    last = played("A enter 10000, B roll 444236, B keep 444, B bank", confirm=True, final_single_roll=True)
    assert last.result.over


def test_nothing_forbids_the_bank_of_an_exact_finish():
    rules = {"target": 1500, "opening": 2000, "hot_dice": "must", "confirm": True, "exact_finish": True}
    game = played("A roll 123456, A keep 123456", **rules)
    assert game.view([]).choices[0].need == "Bank now to win!"
    assert then(game, "A bank").result.winners == ("A",)
    assert played("A enter 1500", **rules).result.winners == ("A",)


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("A roll 115234, A keep 115", "there is room for 200"),
        ("A enter 250", "there is room for 200"),
        ("A enter 125", "multiple of 50"),
        ("A double_down, A enter 0 10", "multiple of 50"),
        ("A piggyback", "may not reach 1,000"),
    ],
)
def test_what_an_exact_finish_refuses(script, said):
    rules = {"target": 1000, "exact_finish": True, "piggyback": True, "double_down": "turn"}
    assert said in refusal(played("A enter 800, B roll 112346, B keep 11, B bank", **rules), script)


def test_a_calls_prize_counts_toward_an_exact_finish():
    game = played("A enter 9850, B enter 0", exact_finish=True, sniper=True)
    chances = {offer.move.combo: offer.chance for offer in game.view(["A"]).house[0].offers}
    assert chances["1"] == 0
    assert chances["5"] == pytest.approx(1 - (5 / 6) ** 6)
    assert set(news(then(game, "A call 1, A roll 123466"))) == {"roll", "too_much", "zilch"}


def test_a_catch_moves_an_exact_finish_for_both():
    game = played("A enter 9900, B enter 9950, A roll 115234", exact_finish=True, catch_seconds=15)
    assert set(keeps(game)) == {"1", "5"}
    caught = then(game, "B catch")
    assert set(keeps(caught)) == {"11", "15", "1", "5"}
    assert then(caught, "A keep 5, A bank, B roll 111234").result.winners == ("B",)


@pytest.mark.parametrize(
    ("script", "scores"),
    [
        ("A roll 222236", {"A": 0, "B": 0}),
        ("A roll 222136, B sabotage 1 2", {"A": 0, "B": 0}),
        ("A call straight, A roll 222236", {"A": 0, "B": 0}),
        ("A enter 0, B enter 10000, A roll 222226", {"A": 0, "B": 10000}),
        ("A bet, B bet, A double_down, A roll 222236", {"A": 0, "B": 0}),
    ],
)
def test_an_instant_win(script, scores):
    rules = {
        "sabotage": True,
        "sniper": True,
        "bet": 100,
        "double_down": "total",
        "triples": [1000] + [0] * 5,
    }
    game = played(script, instant_win=["4x2"], **rules)
    assert game.result.winners == ("A",)
    assert game.result.scores == scores
    assert game.view([]).roll.status == "past"


def test_wilds_make_no_instant_win():
    assert not played("A roll 222346", instant_win=["4x2"], wild=3).result.over


@pytest.mark.parametrize(
    ("script", "winners"),
    [
        ("A enter 0, B enter 1000", ()),
        ("A enter 0, B enter 1000, C enter 1000", ("B",)),
        ("A enter 0, B enter 0, C enter 0, D enter 1000", ("D",)),
        ("A enter 950, B enter 1000, A catch, C enter 0", ("B",)),
        ("A enter 0, B enter 0, C enter 1000, C leave, D leave", ()),
    ],
)
def test_equal_turns(script, winners):
    game = played(script, "ABCD" if "D" in script else "ABC", target=1000, equal_turns=True, catch_seconds=15)
    assert game.result.winners == winners
    assert game.view([]).model_dump()["over"] == bool(winners)


def test_a_fixed_number_of_rounds():
    game = played("A enter 900, B enter 0", rounds=2, target=1000)
    assert game.view([]).phase == "last_round"
    assert "last round already" in refusal(game, "A last_round")
    assert then(game, "A enter 0, B enter 900").result.winners == ("A", "B")
    assert not then(game, "A enter 100").result.over
    assert news(played("A enter 500", "A", rounds=1))["win"] == "A finished with 500!"


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"dice": 4}, "from 5 to 6"),
        ({"more_of_a_kind": [[1, 2], 0, 0]}, "six values"),
        ({"instant_win": ["2x1"]}, '"3x1" to "6x6"'),
        ({"instant_win": ["6x1"], "dice": 5}, "six 1s"),
        ({"confirm": True, "single_one": 0, "single_five": 0}, "nobody could ever bank"),
        ({"exact_finish": True, "target": 5025}, "5,025"),
        ({"exact_finish": True, "straight": 1510}, "a straight"),
        ({"exact_finish": True, "nothing": 75}, "no combo"),
        ({"exact_finish": True, "bet": 75}, "bet"),
        ({"exact_finish": True, "third_zilch_penalty": 75}, "third_zilch_penalty"),
        ({"exact_finish": True, "steal": True}, "steal"),
        # A wild 5 always stands for a 1, so no keep is worth 50.
        ({"exact_finish": True, "wild": 5}, r"cheapest keep \(100\)"),
    ],
)
def test_a_mix_that_makes_no_game_is_refused(keys, said):
    with pytest.raises(zilch.InvalidRules, match=said):
        zilch.Rules.read(keys)


def test_a_catch_must_not_strand_a_score():
    keys = {
        "preset": "kids",
        "single_one": 200,
        "single_five": 200,
        "triples": [1000] * 6,
        "exact_finish": True,
    }
    assert zilch.Rules.read(keys).exact_finish
    with pytest.raises(zilch.InvalidRules, match="catch_seconds"):
        zilch.Rules.read({**keys, "catch_seconds": 15})


def test_added_dice_can_confirm_where_nothing_else_could():
    assert zilch.Rules.read({"confirm": True, "single_one": 0, "single_five": 0, "add_to_set": True}).confirm


@pytest.mark.parametrize("typed", ["5x1", ["5X1"], ["5 × 1", "5x1"]])
def test_an_instant_win_in_any_spelling(typed):
    assert zilch.Rules.read({"instant_win": typed}).instant_win == ("5x1",)
