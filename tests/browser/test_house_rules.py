import pytest
from playwright.sync_api import expect

from .screen import PHONE, SIZES
from .test_table import LONG_NAMES

EVERYTHING = {"preset": "cutthroat", "piggyback": True, "bet": 100, "turn_seconds": 60, "catch_seconds": 15}
DICE_NAMES = ("Pip", "Boris", "Dotty", "Moss", "Rocket", "Wobble")


def test_every_house_rule_by_tapping_in_one_game(phone, site, dice):
    phone.sit_down(script="Ada enter 3000, Bo enter 500", target=5000, **EVERYTHING)
    phone.look("house-bet-pause")
    phone.tap("Bet 100", "Bo bets 100", "Bet 100")
    phone.sees("Ada and Bo bet")

    phone.tap("Double")
    phone.sees("costs 6,000: your 3,000 becomes -3,000")
    phone.look("house-double")
    phone.tap("Double down", "Sniper")
    expect(phone.button("Three 4s")).to_contain_text("1 in 16 for 400 extra")
    phone.look("house-sniper")
    dice.load("444123", "6")
    phone.tap("Three 4s")
    phone.sees("Bullseye!")
    expect(phone.button("Bank")).to_contain_text("Bo may sabotage")
    phone.look("house-sabotage-pause")
    phone.tap("Sabotage")
    phone.look("house-sabotage")
    site.let_pass(4)
    phone.tap("Rethrow die 4")
    phone.sees("Bo sabotaged a 1, and it came up 6.")
    phone.tap("Bank 1,600")

    phone.sees("Three 4s steals 800")
    phone.tap("Piggy")
    phone.sees("Start with a stake of 800 and roll 3 dice")
    dice.load("444")
    phone.tap("Take 800", "Roll 3 dice", "Pass")
    phone.sees("and steal 800")
    phone.look("house-steal")
    phone.tap("Bank 1,200")
    phone.sees("Ada won the bet: 100.")
    phone.photograph("house-stolen")
    assert phone.view.scores == {"Ada": 3900, "Bo": 2400}
    phone.tap("Score sheet")
    expect(phone.page.get_by_role("cell")).to_have_text(
        ["+3,000 3,000", "+500 500", "+1,600 (−700) 3,900", "+1,200 (+700) 2,400"]
    )
    phone.tap("Close")

    phone.tap("Don’t wait for me", "Start")
    expect(phone.button("Catch")).to_be_disabled()
    phone.tap("Pause")
    expect(phone.button("Resume")).to_be_visible()
    site.let_pass(100)
    phone.tap("Resume")
    expect(phone.button("Pause")).to_be_visible()
    site.let_pass(15)
    phone.tap("Catch")
    phone.sees("Bo caught Ada napping and took 100.")
    site.let_pass(45)
    phone.sees("Time is up!")

    dice.load("111115")
    phone.tap("Roll 6 dice", "Bank 4,050")
    phone.sees("Last Chance Saloon! Beat 6,550 by 200.")
    phone.sees("Need 6,750 to win")
    phone.photograph("house-saloon")


def test_a_call_follows_the_picked_keep(phone, dice):
    phone.sit_down(script="Ada roll 115234", sniper=True)
    phone.tap("Die 3", "Sniper")
    phone.sees("you roll 4 dice")
    dice.load("1114")
    phone.tap("A 5")
    phone.sees("The call was a 5: missed. Ada zilched and lost 200.")


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize(("size", "count"), [*((size, 8) for size in SIZES.values()), (PHONE, 12)])
def test_the_turn_fits_with_everything_on(open_screen, size, count):
    screen = open_screen(size, reduced_motion="reduce")
    first, second, *_ = names = LONG_NAMES[:count]
    script = [f"{first} bet", f"{second} bet", f"{first} roll 444166", f"{first} keep 4441", f"{first} bank"]
    script += [f"{second} double_down", f"{second} call 1", f"{second} roll 135246"]
    screen.sit_down(names, ",".join(script), dice_names=DICE_NAMES, wild=3, target=500, **EVERYTHING)
    screen.sees("Doubled down")
    screen.look(f"house-all-{count}")
    assert screen.page.locator(".place").first.bounding_box()["width"] >= 44


@pytest.mark.thorough
def test_lucky_number(phone, dice):
    phone.open()
    phone.tap("Classic")
    phone.look("variations")
    phone.tap("Lucky Number")
    expect(phone.button("Short · 10,000")).to_have_attribute("aria-pressed", "true")
    phone.page.evaluate("Math.random = () => 0.99")
    phone.tap("Wild face: 3", "Roll")
    phone.sees("Every 6 is wild.")
    phone.look("wild-face")
    phone.tap("5s are wild", "Done")
    expect(phone.button("Short · 5,000")).to_have_attribute("aria-pressed", "true")
    phone.tap("Wild face: 5", "2s are wild", "Done")
    phone.look("lucky-setup")
    dice.load("122456")
    phone.tap("Play")
    phone.tap("Roll 6 dice")
    expect(phone.button("Die 3: a 2, wild, as a 3")).to_be_visible()
    phone.look("lucky")


def test_kids(phone, dice):
    phone.open()
    phone.tap("Swap Biscuit", "Blaze", "Classic", "Kids", "Play")
    assert [seat.bot for seat in phone.view.seats] == [None, "rookie"]
    dice.load("115234", "234")
    phone.tap("Roll")
    expect(phone.page.locator(".addition")).to_have_text("100 + 100 + 50 = 250")
    phone.look("kids")
    phone.tap("Roll")
    phone.sees("Better luck next time, Player 1!")
    phone.photograph("kids-oops")


@pytest.mark.thorough
def test_teen_proposes_teams(phone, dice):
    phone.open()
    phone.tap("Add a friend", "Add a friend", "Classic", "Teen", "Teams", "Blue team: move Biscuit")
    phone.look("teams-setup")
    phone.tap("Close", "Play")
    sides = {side.name: side.players for side in phone.view.sides}
    assert sides == {"Red": ("Player 1", "Biscuit", "Player 2"), "Blue": ("Player 3",)}
    phone.sees("Good luck!")
    phone.look("teams")
    phone.tap("Menu", "Player 3 is leaving", "Leave")
    expect(phone.page.get_by_label("Final scores")).to_contain_text("Red · Player 1, Biscuit, Player 2")


def test_a_new_bet_does_not_hide_how_the_round_ended(phone):
    phone.sit_down(script="Ada bet, Bo bet, Ada enter 500, Bo enter 300, Bo bet", bet=100)
    phone.sees("Bo banked 300. Ada won the bet: 100. Bo bet 100.")
    phone.look("bet-after-a-round")


def test_farkle_has_its_own_name_and_words(phone, dice):
    phone.open()
    phone.tap("Farkle")
    expect(phone.page.get_by_role("heading", name="Farkle")).to_be_visible()
    phone.look("farkle-home")
    dice.load("223466")
    phone.tap("Play")
    phone.sees("500 more to get on the board")
    phone.tap("Roll 6 dice")
    phone.sees("Player 1 farkled.")


@pytest.mark.thorough
def test_named_dice(phone, dice):
    phone.open()
    phone.tap("Classic", "Name the dice")
    phone.page.get_by_label("the worrier").fill("Kevin")
    phone.look("naming")
    phone.tap("Use these", "Remove Biscuit", "Play")
    dice.load("111552", "3", "111552", "3", "111111")
    phone.tap("Roll 6 dice")
    phone.sees("Bank 1,100")
    phone.tap("Die 6: Kevin")
    phone.sees("Kevin: “No pressure, then.”")
    phone.button("Die 1: Pip").click(delay=1500)
    expect(phone.page.locator(".news")).to_contain_text("Pip: “")
    expect(phone.button("Bank 1,100")).to_be_visible()
    phone.look("named")
    phone.tap("Roll 1 die")
    phone.sees("Kevin let you down.")
    phone.tap("Roll 6 dice", "Roll 1 die")
    phone.sees("Kevin let you down again.")
    phone.tap("Roll 6 dice", "Bank 8,000")
    expect(phone.page.get_by_role("listitem").filter(has_text="The culprit")).to_contain_text("Kevin")
    expect(phone.page.get_by_role("listitem").filter(has_text="The hero")).to_contain_text("Pip")
    phone.look("named-closing")
    phone.tap("Rematch")
    phone.sees("Good luck!")
    phone.tap("Menu", "Name the dice", "No names")
    expect(phone.page.locator("dialog")).to_have_count(0)
    assert phone.view.dice_names == ()
