"""Dudo, Centennial, and Chicago for coasters."""

import pytest
from playwright.sync_api import expect


@pytest.mark.thorough
def test_dudo_with_a_bid_on_ones_a_calza_and_a_palifico(phone, dice):
    phone.open()
    phone.tap("More games")
    expect(phone.button("Dudo")).to_contain_text("sold as Perudo")
    script = "Ada roll 41, Bo roll 15, Cy roll 36, Ada bid 3 4"
    phone.sit_down(["Ada", "Bo", "Cy"], script, game="liars-dice", preset="dudo", dice_each=2)
    phone.tap("Show my dice", "Face 1", "More", "Bid 3 × 1")
    phone.sees("Pass the device to Cy.")
    phone.tap("Calza")
    expect(phone.page.locator(".own-dice")).to_have_count(0)
    phone.tap("Show my dice")
    expect(phone.page.get_by_role("img", name="Your dice: 4, 1")).to_be_visible()
    phone.look("dudo-calza")
    phone.tap("It is exact")
    phone.sees("Ada called calza on three 1s, and found two 1s. Ada loses a die.")
    phone.tap("Roll")
    phone.sees("Palifico! Ada opens")
    phone.tap("Show my dice", "Bid 1 × 1")
    phone.sees("Pass the device to Bo.")
    phone.tap("Show my dice")
    phone.look("dudo-palifico")
    phone.button("Face 5").tap(force=True)
    phone.sees("In a palifico the face cannot change")


def test_who_has_rolled_is_told_whom_the_round_waits_for(phone):
    phone.sit_down(["Ada", "Bo:rookie"], game="liars-dice", preset="dudo")
    phone.tap("Roll")
    phone.sees("Waiting for Bo to roll.")


def test_centennial_passes_the_dice_and_has_no_raise(phone):
    phone.sit_down(script="Ada roll 124, Ada step", game="martinetti", preset="centennial")
    expect(phone.button("Done")).to_contain_text("and pass the dice")
    expect(phone.button("Raise")).to_have_count(0)
    phone.tap("Done")
    expect(phone.page.locator(".nameplate")).to_contain_text("Bo")


def test_chicago_for_coasters_ends_on_its_loser(phone, dice):
    script = "Ada roll 223, Ada stand, Bo roll 234, Cy roll 166, Ada roll 623, Ada stand"
    phone.sit_down(["Ada", "Bo", "Cy"], script, game="chicago", coasters=True)
    dice.load("111", "111")
    phone.tap("Roll 3 dice")
    phone.sees("Chicago! Bo is safely out.")
    phone.look("coasters")
    phone.tap("Roll 3 dice")
    expect(phone.page.get_by_role("heading", name="Ada loses!")).to_be_visible()
