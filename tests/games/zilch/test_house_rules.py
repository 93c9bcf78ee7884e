import pytest

import zilch

from ...rigging import move, played

FOURS = "A roll 444123, A keep 4441, A bank"
OPENED = "A enter 50, B enter 50"


@pytest.mark.parametrize(
    ("script", "rules", "scores"),
    [
        (f"{FOURS}, B roll 444236, B keep 444", {"steal": True}, (250, 250)),
        (
            f"{FOURS}, B roll 444236, B keep 444, B roll 444, B keep 444, B roll 223466",
            {"steal": True},
            (250, 250),
        ),
        (f"{FOURS}, B roll 444423, B keep 4444", {"steal": True}, (500, 0)),
        (f"{FOURS}, B roll 122346, B keep 1", {"steal": True}, (500, 0)),
        (f"{FOURS}, B roll 122346, B keep 1", {"steal": True, "steal_singles": True}, (250, 250)),
        (
            f"A double_down, {FOURS}, B roll 444236, B keep 444",
            {"steal": True, "double_down": "turn"},
            (500, 500),
        ),
        (
            "A roll 223466, A keep 223466, A bank, B roll 223346, B keep 223346",
            {"steal": True, "nothing": 75},
            (38, 37),
        ),
        ("A enter 3000, B enter 0, A double_down, A enter 0", {"double_down": "total"}, (-3000, 0)),
        (
            "A enter 300, B enter 0, A double_down, A enter 0, B enter 0, A double_down, A enter 0",
            {"double_down": "total"},
            (-300, 0),
        ),
        ("A double_down, A enter 0 400", {"double_down": "turn"}, (-800, 0)),
        (
            "A enter 900, B enter 0, A enter 0, B enter 50, A enter 0, B enter 0, A double_down, A enter 0",
            {"double_down": "total", "third_zilch_penalty": 500},
            (-1400, 50),
        ),
        ("A call 3x4, A roll 444123, A keep 4441, A bank", {"sniper": True}, (900, 0)),
        ("A call 3x4, A roll 111555, B enter 50", {"sniper": True}, (0, 50)),
        ("A call 5, A roll 322466, A keep 3, A bank", {"sniper": True, "wild": 3}, (150, 0)),
        ("A call 1, A roll 122346, A keep 1, A roll 52346, A keep 5, A bank", {"sniper": True}, (250, 0)),
        ("A roll 122346, B sabotage 1 6, B enter 50", {"sabotage": True}, (0, 50)),
        ("A call 1, A roll 152246, B sabotage 1 5, B enter 50", {"sabotage": True, "sniper": True}, (0, 50)),
        ("A roll 111234, A keep 111, A timeout, B enter 50", {"turn_seconds": 30}, (0, 50)),
        ("B catch", {"catch_seconds": 15}, (-100, 100)),
        ("A bet, B bet, A enter 50, B enter 300", {"bet": 100}, (-50, 400)),
        ("A bet, B bet, A enter 300, B enter 300", {"bet": 100}, (300, 300)),
        ("A bet, A enter 50, B enter 300", {"bet": 100}, (50, 300)),
        ("A bet, B bet, A enter 500", {"bet": 100, "target": 500, "final_round": False}, (500, 0)),
        (f"{OPENED}, {FOURS}, B piggyback, B roll 52, B keep 5, B bank", {"piggyback": True}, (550, 600)),
    ],
)
def test_what_house_rules_pay(script, rules, scores):
    assert tuple(played(script, **rules).result.scores.values()) == scores


def test_a_won_bet_can_set_off_the_final_round_and_a_leaver_is_out_of_it():
    script = "A bet, B bet, C bet, A enter 900, A leave, B enter 50, C enter 900"
    view = played(script, "ABC", bet=100, target=1000).view([])
    assert view.scores == {"A": 900, "B": -50, "C": 1000}
    assert view.phase == "final_round"


ALL_ON = {"preset": "cutthroat", "piggyback": True, "bet": 100, "catch_seconds": 15}


@pytest.mark.parametrize(
    ("script", "attempt", "sentence"),
    [
        ("A double_down", "A double_down", "doubled already"),
        ("A call 1", "A double_down", "After a call you must roll"),
        ("A call 1", "A enter 100", "After a call you must roll"),
        ("A roll 115234, A keep 1, A call 1", "A bank", "After a call you must roll"),
        ("A roll 115234, A keep 115", "A call straight", "3 dice cannot make a straight"),
        ("", "A call full-house", "no combo that can be called"),
        ("A call 5, A roll 115234", "A keep 11", "must hold a 5"),
        (FOURS, "B piggyback", "must have banked once"),
        (OPENED, "A piggyback", "did not bank with dice left over"),
        (f"{OPENED}, {FOURS}, B piggyback", "B double_down", "After a piggyback you must roll"),
        ("A roll 115234", "A sabotage 1 2", "Only an opponent"),
        ("A roll 115234", "B sabotage 6 2", "There is no 6"),
        ("A roll 115234, A keep 1, A roll 15234", "B sabotage 1 2", "first roll"),
        ("A roll 115234, B sabotage 1 1", "C sabotage 1 2", "B has sabotaged this turn"),
        ("A roll 122346, C sabotage 1 3, B roll 122346", "C sabotage 1 2", "C has sabotaged once"),
        ("B catch", "C catch", "B has caught A already"),
        ("A bet", "A bet", "has bet on this round"),
        ("A roll 115234", "B bet", "Bets are closed"),
        ("A enter 0", "B bet", "Bets are closed"),
        ("A enter 0, B enter 0, C enter 10000", "A bet", "final round"),
    ],
)
def test_refusals(script, attempt, sentence):
    players = "AB" if script.startswith(OPENED) else "ABC"
    with pytest.raises(zilch.IllegalMove, match=sentence):
        played(script, players, **ALL_ON).apply(move(attempt))


@pytest.mark.parametrize(
    ("attempt", "key"),
    [
        ("A double_down", "double_down"),
        ("A piggyback", "piggyback"),
        ("A call 1", "sniper"),
        ("B sabotage 1 1", "sabotage"),
        ("A timeout", "turn_seconds"),
        ("B catch", "catch_seconds"),
        ("A bet", "bet"),
    ],
)
def test_a_move_under_a_rule_that_is_off_names_that_rule(attempt, key):
    with pytest.raises(zilch.IllegalMove, match=f'is off in this game .*"{key}"'):
        played().apply(move(attempt))


def test_a_team_has_one_sabotage():
    teams = {"Red": ["A", "C"], "Blue": ["B", "D"]}
    game = played("A roll 122346, D sabotage 1 3, B enter 0, C roll 122346", "ABCD", teams, sabotage=True)
    assert {legal.do for legal in game.legal_moves()} == {"keep"}
    assert game.timers.pause is None


def test_the_view_shows_costs_chances_and_loot():
    house = {
        rule.key: rule for rule in played(f"A enter 0, B enter 3000, {FOURS}", **ALL_ON).view(["B"]).house
    }
    assert house["steal"].status == "Three 4s steals 250"
    assert "costs 6,000: your 3,000 becomes -3,000" in house["double_down"].offers[0].detail
    calls = {offer.move.combo: (offer.chance, offer.points) for offer in house["sniper"].offers}
    assert calls["1"] == (pytest.approx(1 - (5 / 6) ** 6), 100)
    assert calls["straight"] == (720 / 6**6, 1500)
    assert "Bets are closed" in house["bet"].unavailable


def test_each_die_keeps_its_identity_and_its_reputation():
    view = played("A roll 211134, A keep 111, A roll 152, A keep 15, A roll 6, B roll 122346").view([])
    assert view.culprit.die == 5
    assert view.culprit.points == 1150
    assert view.hero.die == 1
    assert view.roll.star.die == 0
    assert not view.roll.star.blamed
