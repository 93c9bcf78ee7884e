"""The final round, leaving, joining and bedtime. The target is 1,000."""

import pytest

import zilch

from ...rigging import move, played

TEAMS = {"Red": ["A", "C"], "Blue": ["B", "D"]}


def outcome(script, players="ABC", **rules):
    result = played(script, players, target=1000, **rules).result
    return f"won by {' '.join(result.winners)}" if result.over else f"{result.turn} to play"


@pytest.mark.parametrize(
    ("script", "rules", "expected"),
    [
        ("A enter 0, B enter 1000, C enter 0", {}, "A to play"),
        ("A enter 0, B enter 1000, C enter 1000, A enter 1000", {}, "won by B"),
        ("A enter 1000, B enter 1050, C enter 1050", {}, "won by B"),
        ("A enter 1000, B enter 1150, C enter 1199", {"win_margin": 200}, "won by A"),
        ("A enter 1000, B enter 1200, C enter 1350", {"win_margin": 200}, "won by B"),
        ("A enter 1000", {"final_round": False}, "won by A"),
    ],
)
def test_the_final_round(script, rules, expected):
    assert outcome(script, **rules) == expected


def test_one_last_roll_is_banked_whatever_the_minimums():
    rules = {"target": 1000, "final_single_roll": True, "opening": 1000, "hot_dice": "must"}
    for roll, keep, score in [("523466", "5", 50), ("123456", "123456", 1500)]:
        game = played(f"A enter 1000, B roll {roll}, B keep {keep}", **rules)
        assert game.legal_moves() == [zilch.Move(by="B", do="bank")]
        assert game.apply(move("B bank")).result.scores["B"] == score


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("A enter 0, B leave", "C to play"),
        ("A enter 0, B roll 115234, B leave, C enter 0, D enter 0, A enter 0", "C to play"),
        ("A enter 0, B enter 0, A leave", "C to play"),
        ("A enter 0, B enter 0, C enter 0, D leave", "A to play"),
        ("A enter 0, B enter 1000, C leave", "D to play"),
        ("A enter 0, B enter 1000, D leave, C enter 0", "A to play"),
        ("A enter 0, B enter 1000, C enter 0, D enter 0, A leave", "won by B"),
        ("A enter 0, B enter 1000, C enter 2000, C leave, D enter 0, A enter 0", "won by B"),
        ("A enter 50, B enter 1000, B leave, C enter 50, D enter 0", "A to play"),
        ("A enter 50, B enter 1000, B leave, C enter 50, D enter 0, A enter 0", "won by C"),
        ("A enter 900, A leave, C leave, B leave", "won by D"),
    ],
)
def test_a_leaver_does_not_disturb_the_order(script, expected):
    assert outcome(script, "ABCD") == expected


def test_a_leaver_loses_the_stake_without_a_zilch_and_stays_in_the_scores():
    script = "A enter 100, B enter 0, C enter 0, " + "A enter 0, B enter 50, C enter 50, " * 2
    game = played(script + "A roll 111234, A keep 111, A leave", "ABC", third_zilch_penalty=500)
    assert game.result.scores == {"A": 100, "B": 100, "C": 100}
    with pytest.raises(zilch.IllegalMove, match="A has left"):
        game.apply(move("A leave"))


def test_playing_alone():
    assert outcome("A enter 950", "A") == "A to play"
    assert outcome("A enter 950, A enter 50", "A") == "won by A"
    assert outcome("A leave", "A") == "won by "


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("A enter 100, A last_round, B enter 200", "C to play"),
        ("A enter 100, A last_round, B enter 200, C enter 200", "won by B C"),
        ("A enter 100, B enter 0, A last_round, C enter 50", "won by A"),
        ("A enter 100, A last_round, C leave, B enter 0", "won by A"),
        ("A enter 100, A last_round, B enter 1000, C enter 0", "A to play"),
        ("A last_round, A enter 0, B enter 0, C enter 1000", "won by C"),
    ],
)
def test_bedtime(script, expected):
    assert outcome(script) == expected


@pytest.mark.parametrize("script", ["A enter 1000, A last_round", "A last_round, A last_round"])
def test_bedtime_is_called_once_and_before_the_final_round(script):
    with pytest.raises(zilch.IllegalMove, match="already"):
        outcome(script)


def test_a_late_player_takes_the_last_seat():
    assert outcome("A enter 0, Z join, B enter 0, C enter 0") == "Z to play"
    for script, more in [("A enter 1000, Z join", {}), ("a join", {}), ("Z join", {"teams": TEAMS})]:
        with pytest.raises(zilch.IllegalMove):
            outcome(script, "ABCD", **more)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("A enter 0, B enter 0", "C to play"),
        ("A enter 500, B enter 0, C enter 500, D enter 0", "won by Red"),
        ("A roll 111234, A leave, C keep 111, C bank, B enter 0", "won by Red"),
        ("C leave, A enter 0, B enter 0", "A to play"),
        ("A leave, C leave", "won by Blue"),
    ],
)
def test_teams(script, expected):
    assert outcome(script, "ABCD", teams=TEAMS) == expected
