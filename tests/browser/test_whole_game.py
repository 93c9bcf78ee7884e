import pytest
from playwright.sync_api import expect

from .screen import SIZES


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
@pytest.mark.sampled(every=3)
def test_a_whole_game_by_tapping_with_a_reload_in_mid_turn(open_screen, dice, size):
    screen = open_screen(size)
    page = screen.page
    screen.open()
    assert page.evaluate("isSecureContext") is False
    screen.sees("minutes")
    screen.look("home")
    page.get_by_label("Name of player 1").fill("Ada")
    screen.tap("Play")
    screen.sees("Roll the dice!")
    screen.look("first-turn")

    dice.load("115234", "55236")
    screen.tap("Roll 6 dice")
    expect(screen.button("Bank 250")).to_be_enabled()
    expect(page.get_by_role("button", pressed=True)).to_have_count(3)
    screen.look("keep")
    screen.tap("Die 2", "Die 3", "Roll 5 dice")
    expect(screen.button("Bank 200")).to_be_enabled()
    page.reload()
    screen.sees("Ada rolled 5-5-2-3-6.")
    screen.tap("Bank 200")
    screen.sees("Ada banked 200.")

    dice.load("223466")
    screen.tap("Skip")
    screen.sees("Biscuit zilched.")
    screen.photograph("zilch-moment")
    screen.look("zilch")

    dice.load("123456", "111123")
    screen.tap("Roll 6 dice")
    screen.sees("Hot dice!")
    screen.photograph("hot-dice")
    screen.tap("Roll 6 dice", "Bank 3,500")

    dice.load("552346")
    screen.tap("Skip")
    screen.sees("Biscuit banked 100.")
    screen.tap("Score sheet")
    expect(page.get_by_role("row").nth(2)).to_have_text("2+3,500 3,700+100 100")
    screen.look("sheet")
    screen.tap("Close", "What scores")
    screen.sees("When somebody reaches 5,000")
    screen.look("card")
    screen.tap("Close")

    dice.load("333344")
    screen.tap("Roll 6 dice")
    screen.sees("Bank now to start the final round")
    screen.tap("Bank 1,500")
    screen.sees("Need 5,250 to win")
    screen.look("final-round")
    dice.load("444236")
    screen.tap("Skip")
    expect(page.get_by_role("heading", name="Ada won!")).to_be_visible()
    expect(page.get_by_role("img", name="The race")).to_be_visible()
    screen.look("closing")
    assert screen.view.scores == {"Ada": 5200, "Biscuit": 500}

    screen.tap("Rematch")
    screen.sees("Biscuit is playing")
    assert screen.view.scores == {"Biscuit": 0, "Ada": 0}
    screen.tap("Menu")
    screen.look("menu")
    screen.tap("Back to the start")
    expect(page.get_by_label("Name of player 1")).to_have_value("Ada")
    expect(screen.button("Resume")).to_be_visible()
    screen.look("home-again")
