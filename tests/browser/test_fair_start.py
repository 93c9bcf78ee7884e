import pytest
from playwright.sync_api import expect

import zilch
from zilch.strategy.solver.background import solved

from .screen import TV


def test_a_head_start_and_kids_help_for_one_seat_and_a_roll_for_who_starts(phone, dice):
    solved(zilch.Rules.read({"target": 5000}))
    phone.open()
    phone.tap("Remove Biscuit", "Add a friend", "Choose a face for Player 2")
    phone.look("faces")
    phone.tap("A fair start", "Player 2")
    phone.page.get_by_role("switch", name="Kids’ help").tap()
    phone.page.get_by_label("Head start").fill("5 000")
    phone.tap("Done")
    phone.sees("A head start must be less than the target")
    phone.was_refused(422)
    phone.tap("1 in 4")
    expect(phone.page.get_by_label("Head start")).to_have_value("1,500")
    phone.look("seat-help")
    phone.tap("Done", "Roll for who starts")
    starter = phone.page.locator(".roll-off strong").inner_text().removesuffix(" starts!")
    phone.look("roll-off")
    phone.tap("Close")
    phone.look("home-with-help")
    phone.tap("Play")
    assert (phone.view["turn"], phone.view["scores"]["Player 2"]) == (starter, 1500)

    dice.load("115234", "115234")
    for player in sorted(["Player 1", "Player 2"], key=lambda name: name != starter):
        phone.tap("Roll")
        expect(phone.page.locator("[data-kids]")).to_have_attribute(
            "data-kids", str(player == "Player 2").lower()
        )
        phone.look(f"help-{player}")
        phone.tap("Bank")


@pytest.mark.server
def test_the_room_sees_the_roll_off(phone, open_screen):
    phone.open()
    phone.tap("Open")
    phone.page.wait_for_url("**/game/*")
    for bot in ("Biscuit", "Mabel"):
        phone.tap("Add a bot", bot)
    tv = open_screen(TV, reduced_motion="reduce")
    tv.open(f"/tv/{phone.view['code']}")
    phone.tap("A fair start", "Mabel")
    phone.page.get_by_label("Head start").fill("500")
    phone.tap("Done", "Roll for who starts")
    tv.sees("starts with 500")
    tv.sees(" starts!")
    tv.look("lobby-roll-off")
