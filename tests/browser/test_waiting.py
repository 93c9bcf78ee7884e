"""What the other screens show and do during somebody's turn."""

import pytest
from playwright.sync_api import expect

from zilch.tables.commands.lobby import Start

from .screen import TV
from .test_game_night import join


@pytest.mark.server
def test_the_room_watches_a_keep_being_weighed_and_calls_the_roll(site, open_screen, dice):
    game_id, _, code = site.open_room([])
    ada, bo = (join(open_screen(reduced_motion="reduce"), code, name) for name in ("Ada", "<b>Bo"))
    tv = open_screen(TV, reduced_motion="reduce")
    tv.open(f"/tv/{code}")
    site.as_host(game_id, Start())
    dice.load("111523", "236")
    ada.tap("Roll 6 dice")
    stakes = [screen.page.locator(".stake-total strong") for screen in (bo, tv)]
    for stake in stakes:
        expect(stake).to_have_text("1,050")
    ada.tap("Die 4")
    for stake in stakes:
        expect(stake).to_have_text("1,000")

    bo.tap("Zilch!")
    calls = tv.page.get_by_role("region", name="Calls").locator("[data-says=fail]")
    expect(calls).to_have_text("Zilch!<b>Bo")
    bo.look("calling")
    ada.tap("Roll 3 dice")
    expect(calls).to_have_text("Zilch!Right +72<b>Bo")
    tv.sees("Best forecaster: <b>Bo +72")
    expect(stakes[1]).to_have_text("0")
    tv.look("called")


def test_a_bots_roll_is_called_on_one_device(phone, site):
    phone.sit_down(["Rex:rookie", "Ada"], "Rex roll 111523")
    phone.tap("Safe!")
    expect(phone.button("Safe!")).to_have_attribute("aria-pressed", "true")
    phone.look("calling-a-bot")
    assert phone.view.forecasts.waiting == {"Ada": "safe"}
