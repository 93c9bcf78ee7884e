from functools import partial

import pytest

from ..rigging import played, refusal, then

martinetti = partial(played, game="martinetti")
THERE_AND_BACK = ["124", "226", "456", "266", "456", "226", "124"]


def race(name):
    return ", ".join(f"{name} roll {dice}" for dice in THERE_AND_BACK)


def test_dice_are_used_again_and_only_a_blank_passes_them():
    game = martinetti("A roll 124")
    assert game.view([]).markers == {"A": 7, "B": 0}
    assert game.up == ("A",)
    assert [step.at for step in game.view([]).steps][2:5] == [(0, 1), (2,), (0, 2)]
    assert then(game, "A roll 663").up == ("B",)


def test_the_first_one_home_takes_the_pot_and_the_next_seat_starts():
    view = martinetti(race("A"), "ABC").view([])
    assert view.round == 2
    assert view.scores == {"A": 11, "B": 8, "C": 8}
    assert view.pot == 3
    assert view.turn == "B"


def test_a_tie_in_chips_is_shared():
    assert martinetti(f"{race('A')}, {race('B')}", races=2).result.winners == ("A", "B")


def test_a_raise_is_paid_or_folded_and_a_lone_survivor_takes_the_pot():
    game = martinetti("A roll 666, A raise, C fold", "ABC", races=1)
    assert "B must first pay" in refusal(game, "B roll 124")
    assert then(game, "B fold").result.scores == {"A": 12, "B": 9, "C": 9}
    game = then(game, "B pay")
    assert game.view([]).pot == 5
    assert game.up == ("B",)
    assert "once between two of their own turns" in refusal(game, "A raise")
    assert "out of this race" in refusal(game, "C raise")


def test_nobody_raises_past_an_empty_purse_and_the_broke_sit_out():
    assert "no chip to pay with" in refusal(martinetti("A roll 666", chips=1), "A raise")
    game = martinetti("A roll 666, A raise, B pay, C fold", "ABC", chips=2)
    assert list(then(game, race("B")).view([]).markers) == ["B", "C"]


def test_a_leavers_chips_stay_in_the_pot():
    view = martinetti("A roll 124, A leave", "ABC").view([])
    assert view.pot == 3
    assert view.turn == "B"


def test_the_last_player_takes_the_pot_when_the_others_leave():
    game = martinetti("A roll 666, A raise, B pay, C leave, A leave", "ABC")
    assert game.result.winners == ("B",)
    assert game.result.scores == {"A": 8, "B": 13, "C": 9}
    assert game.view([]).pot == 0


def test_an_overlooked_number_goes_to_one_opponent_who_needs_it_until_the_next_roll():
    game = martinetti("A roll 124, A done", "ABC", claims=True)
    assert then(game, "C claim").view([]).markers == {"A": 0, "B": 0, "C": 1}
    for script in ("A claim", "C claim, B claim", "B roll 666, C claim"):
        assert "just overlooked" in refusal(game, script)


def test_with_one_roll_the_dice_pass_after_every_roll():
    game = martinetti("A roll 124", one_roll=True)
    assert (game.view([]).markers, game.up) == ({"A": 7, "B": 0}, ("B",))
    assert then(game, "A raise, B pay, B roll 666").up == ("A",)


def test_with_one_roll_and_claims_they_pass_when_the_roller_is_done():
    game = martinetti("A roll 124, A step, A step", preset="centennial")
    assert (game.up, game.view([]).rolls_again) == (("A",), False)
    game = then(game, "A done")
    assert (game.up, game.view([]).news[-1].text) == (("B",), "A is done, and passes the dice.")
    game = then(game, "B roll 124, B step, B step, B done")
    assert game.timers.pause.players == ("A",)
    assert then(game, "A claim").view([]).markers == {"A": 3, "B": 2}


def test_with_no_raises_nobody_may_raise():
    game = martinetti("A roll 666", no_raises=True)
    assert "Nobody may raise" in refusal(game, "A raise")
    assert [move.do for move in game.legal_moves()] == ["roll"]
    assert "Nobody may raise." in game.card(game.rules).notes


def test_centennial_is_one_race_that_the_first_one_home_wins():
    game = martinetti(preset="centennial", players="ABC")
    assert (game.title, game.rules.no_raises) == ("Centennial", True)
    for dice in THERE_AND_BACK:
        game = then(game, f"A roll 666, A done, B roll {dice}")
        while any(move.do == "step" for move in game.legal_moves()):
            game = then(game, "B step")
        game = game if game.over else then(game, "B done, C roll 666, C done")
    assert game.result.winners == ("B",)


@pytest.mark.parametrize(
    ("script", "rule"),
    [
        ("A roll 124, A step, A done, B claim", "The overlooked number is 2, and B needs 1"),
        ("A roll 356, A step", "No sum of 3-5-6 makes 1"),
        ("A roll 124, A roll 124", "Take your steps"),
    ],
)
def test_an_illegal_step_or_claim_is_told_the_rule(script, rule):
    assert rule in refusal(martinetti(claims=True), script)
