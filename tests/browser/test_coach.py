import pytest
from playwright.sync_api import expect

import zilch
from zilch.strategy.solver.background import solved

from .screen import PHONE, TV


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    """A first compile could outlast a browser's patience."""
    solved(zilch.Rules.read("classic"))


@pytest.mark.parametrize("size", [PHONE, TV], ids=["phone", "tv"])
@pytest.mark.sampled(every=2)
def test_a_hint_and_then_the_review(open_screen, dice, size):
    screen = open_screen(size, reduced_motion="reduce")
    start = "Ada roll 115234, Ada keep 15, Ada bank, Bo enter 1500, Ada enter 3850, Bo enter 7500"
    screen.sit_down(script=f"{start}, Ada roll 222134, Ada keep 2221, Ada roll 53")
    expect(screen.button("Coach")).to_have_count(0)
    screen.tap("Menu", "Turn the coach on", "Coach")
    screen.sees("Bo is 5,000 ahead, so 350 is not enough.")
    screen.sees("Ada had a hint.")
    screen.look("hint")
    dice.load("2", "111234", "223346")
    screen.page.get_by_role("button", name="Keep a 5, roll 1 die").tap()
    screen.sees("Ada zilched")
    screen.tap("Roll 6 dice")
    expect(screen.button("Coach")).to_be_visible()
    screen.look("coach-on")
    screen.tap("Bank 1,000", "Roll 6 dice")
    screen.sees("Hints from the coach: Ada 1×.")

    screen.tap("Review")
    screen.sees("Luck or skill?")
    screen.page.get_by_role("button", name="Ada, round 1").tap()
    screen.sees("Best: Keep a 1, roll 5 dice.")
    screen.look("review")
    screen.tap("A move on")
    screen.sees("Ada kept a 1 and a 5 for 150.")
    screen.tap("Back")
    screen.sees("Bo won!")


def test_the_page_for_real_dice_and_the_strategy_card(phone):
    phone.page.add_init_script(
        """localStorage.setItem('zilch.setup', '{"players": [], "rules": {"preset": "classic"}}')"""
    )
    phone.open()
    phone.tap("Train", "Ask the coach")
    phone.page.get_by_label("Theirs").fill("525")
    phone.tap("Face 5")
    phone.sees("Tap all six dice.")
    phone.tap(*(f"Face {face}" for face in "55234"))
    phone.sees("they cannot make 525")
    expect(phone.button("Ask again")).to_have_count(0)
    if not phone.site.is_pocket:
        phone.page.route("**/api/coach/advice", lambda route: route.abort())
        phone.page.get_by_label("Theirs").fill("500")
        expect(phone.button("Ask again")).to_be_visible()
        phone.page.unroute("**/api/coach/advice")
        phone.tap("Ask again")
    phone.errors.clear()
    phone.page.get_by_label("Theirs").fill("500")
    phone.sees("46.7%")
    phone.look("coach")
    phone.page.get_by_label("Stake so far").fill("300")
    phone.tap("Clear the dice", "Face 1", "Face 2")
    expect(phone.page.locator(".why")).to_have_count(0)
    phone.look("coach-later-roll")
    phone.tap("I rolled 2 dice")
    phone.sees("Keep a 1, bank 400")
    phone.tap("Strategy card")
    phone.sees("3,100")
    phone.look("strategy")
    phone.prints_on_one_page("strategy")


def test_the_editor_shows_what_rules_do(phone):
    phone.open()
    phone.tap("Classic", "Edit house rules")
    figures = phone.page.locator(".figures")
    expect(figures).to_contain_text("Points a turn591", timeout=60_000)
    phone.page.get_by_label("Start from").select_option("farkle")
    # Another preset keeps the length that was chosen, and this is Farkle's figure for it.
    expect(phone.page.get_by_label("Target", exact=True)).to_have_value("5000")
    expect(figures).to_contain_text("First of two wins53.9%", timeout=60_000)


@pytest.mark.thorough
def test_hints_on_a_double_a_call_and_a_sabotage_are_played_by_a_tap(phone, dice):
    rules = {"target": 2000, "double_down": "total", "sniper": True, "sabotage": True}
    phone.sit_down(script="Ada enter 0, Bo enter 1500", **rules)
    phone.tap("Menu", "Turn the coach on", "Coach")
    phone.page.get_by_role("button", name="best Double down").tap(timeout=60_000)
    dice.load("111123", "6")
    phone.tap("Coach")
    phone.page.get_by_role("button", name="Call a 1 and roll 6 dice").tap()
    phone.tap("Sabotage", "Coach")
    phone.sees("Let it stand")
    phone.look("hint-sabotage")
    expect(phone.page.get_by_text("Ada had a hint.")).to_have_count(0)
    phone.page.get_by_role("button", name="best Rethrow a 1").tap()
    phone.sees("Bo sabotaged a 1, and it came up 6.")
    assert phone.view.hints == {"Ada": 2, "Bo": 1}
