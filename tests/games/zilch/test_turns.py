import pytest

import zilch

from ...rigging import move, moves, played

HOT = "A roll 123456, A keep 123456"


@pytest.mark.parametrize(
    ("script", "rules", "attempt", "sentence"),
    [
        ("", {}, "B roll 123456", "It is A's turn"),
        ("", {}, "Z roll 123456", "not in this game"),
        ("", {}, "A roll 12345", "of 6 dice, not 5"),
        ("", {}, "A bank", "nothing to bank"),
        ("", {}, "A keep 1", "roll first"),
        ("A roll 115234", {}, "A bank", "Keep at least one"),
        ("A roll 115234", {}, "A roll 115234", "Keep at least one"),
        ("A roll 115234", {}, "A keep 12", "Every kept die must score"),
        ("A roll 115234", {}, "A keep 111", "does not hold 1-1-1"),
        ("A roll 115234", {}, "A enter 500", "this one has begun"),
        ("A roll 115234, A keep 1", {}, "A keep 1", "roll first"),
        ("A roll 115234, A keep 1", {"opening": 500}, "A bank", "500 to open: 400 more"),
        ("A enter 500, B enter 0", {"opening": 500, "min_bank": 300}, "A enter 250", "300 to bank: 50 more"),
        (HOT, {"hot_dice": "must"}, "A bank", "must be rolled again"),
        ("B leave", {}, "A roll 123456", "The game is over"),
    ],
)
def test_illegal_moves(script, rules, attempt, sentence):
    with pytest.raises(zilch.IllegalMove, match=sentence):
        played(script, **rules).apply(move(attempt))


@pytest.mark.parametrize("attempt", [move("A bnak"), move("A bank 1"), move("A keep"), {"do": "bank"}, None])
def test_malformed_moves(attempt):
    with pytest.raises(zilch.MalformedMove):
        played().apply(attempt)


def test_dice_from_different_rolls_never_combine():
    assert played("A roll 112346, A keep 11, A roll 1234, A keep 1, A bank").result.scores["A"] == 300


def test_hot_dice_keep_the_stake():
    assert played(f"{HOT}, A roll 522346, A keep 5, A bank", hot_dice="must").result.scores["A"] == 1550


def test_at_says_which_dice_are_kept():
    game = played("A roll 512534")
    for at, rolled_again in [(None, [1, 2, 3, 4, 5]), ([3], [0, 1, 2, 4, 5])]:
        after = game.apply({**move("A keep 5"), "at": at}).apply(move("A roll 12346"))
        assert [die.id for die in after.view([]).roll.dice] == rolled_again
    for at in ([1], [9], [0, 3], []):
        with pytest.raises(zilch.IllegalMove, match="places"):
            game.apply({**move("A keep 5"), "at": at})


@pytest.mark.parametrize(
    ("turns", "score"), [("000", -500), ("00000", -500), ("000000", -1000), ("00100", 1)]
)
def test_the_third_zilch_in_a_row(turns, score):
    script = ",".join(f"A enter {points}" for points in turns)
    assert played(script, "A", third_zilch_penalty=500).result.scores == {"A": score}


def test_the_view_prices_every_choice():
    view = played("A enter 900, B enter 1000, A roll 152346", target=1000, straight=0).view(["A"])
    assert [(c.keep.dice, c.dice_left, c.banks, c.short_by, c.need) for c in view.choices] == [
        ((1, 5), 4, 150, 0, "Bank now to win!"),
        ((1,), 5, 100, 1, "Need 1,050 to win: 50 more"),
        ((5,), 5, 50, 51, "Need 1,050 to win: 100 more"),
    ]
    assert view["legal"][0] == move("A keep 15")
    assert played().view(["B"]).legal == ()


def test_the_sheet():
    script = "A enter 300, B roll 122346, B keep 1, B roll 22346, A enter 450"
    game = played()
    sheet = game.sheet(zilch.games.positions(game.record(moves(script))))
    assert [[(cell.turn, cell.total) for cell in row.values()] for row in sheet.rounds] == [
        [("+300", 300), ("zilch", 0)],
        [("+450", 750), ("", 0)],
    ]
    assert [(one.who, one.text) for one in sheet.honours] == [
        ("A", "450 in round 2"),
        ("B", "100 lost in round 1"),
    ]


def test_luck_sets_zilches_against_the_odds_of_the_rolls_that_were_made():
    script = "A roll 223466, B roll 111552, B keep 11155, B roll 1, B keep 1, B bank, " * 3
    game = played()
    unlucky, lucky = game.sheet(zilch.games.positions(game.record(moves(script)))).luck
    assert unlucky.faces == (0, 6, 3, 3, 0, 6)
    assert unlucky.text.startswith("3 zilches in 3 rolls, where 0.1 is usual: really unlucky.")
    assert lucky.text.startswith("0 zilches in 6 rolls, where 2.1 is usual: really lucky.")
