"""Screens whose words depend on who is looking, or on what has been typed so far."""

import pytest
from playwright.sync_api import expect

from zilch.tables.arrivals import Arrival
from zilch.tables.commands.lobby import JoinRoom, Start

from .test_table import LONG_NAMES


def test_farkle_is_taught_as_farkle(phone):
    phone.open()
    phone.tap("Farkle", "Train", "Show me how", "Next")
    phone.sees("Each 1 is worth 100")
    phone.tap("Next")
    phone.sees("It takes 500 in one turn to get on the board, so A must roll on.")
    phone.look("farkle-lesson")


@pytest.mark.server
def test_bunco_at_two_tables_names_its_roller_and_shows_the_last_roll(site, phone):
    names = [name.replace(" ", "_") for name in LONG_NAMES[:8]]
    game_id, token, _ = site.open_room(names[:1], game="bunco")
    for name in names[1:]:
        site.wait(Arrival(site.tables, None).join(game_id, JoinRoom(name=name)))
    site.as_host(game_id, Start())
    phone.page.add_init_script(f"localStorage.setItem('zilch.token', '\"{token}\"')")
    phone.open(f"/game/{game_id}")
    phone.tap("I’m there")
    phone.rig(game_id, "{0} roll 234, {4} roll 123, {1} roll 111, {4} roll 234".format(*names))
    need = phone.page.locator(".need")
    expect(need).to_have_text(f"Last Bunco: {names[1]} The bell has rung.")
    phone.look("bunco-bell")
    phone.rig(game_id, f"{names[1]} roll 246")
    expect(phone.page.locator(".seating").get_by_role("img", name="2, 4, 6")).to_be_visible()
    phone.look("bunco-last-roll")


def test_a_winner_beside_an_equal_score_is_explained(phone):
    phone.sit_down(script="Ada enter 5500, Bo enter 5500", target=5000)
    phone.sees("Bo had 5,500, but it takes more than the leader to win the final round.")
