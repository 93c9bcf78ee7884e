"""Bunco's options, and an evening with real dice."""

import json

import pytest
from playwright.sync_api import expect

from .screen import PHONE, TV
from .test_game_night import join

_FIRST = "Ada Bo Cy Di Eleanor Fay Gwendolyn Hal Ida Jo Kit Lou"
NAMES = f"{_FIRST} Marguerite Nan Olive Pat Quinn Rosemary Sue Tess Una Vi Wilhelmina".split()


def pair(screen, table, side):
    return screen.page.locator(".report-tables > li").nth(table).locator(".report-pair").nth(side)


def report_until(screen, is_there):
    while not is_there(view := screen.view):
        screen.rig(view.id, f"{view.turn} win 02")


@pytest.mark.thorough
def test_a_club_keeps_its_cards_on_one_phone(phone):
    players = [{"name": name} for name in NAMES] + [{"name": "Biscuit", "bot": "rookie"}]
    earlier = [{"game": "bunco", "rules": {"preset": "quick", "traveling_die": True}}]
    setup = json.dumps({"players": players, "earlier": earlier})
    phone.page.add_init_script(f"localStorage['zilch.setup'] ??= '{setup}'")
    phone.open()
    phone.tap("Keep score", "Bunco")
    phone.sees("Who’s playing? (23)")
    phone.tap("Play", "Bunco!", "Gwendolyn")
    expect(phone.page.locator(".traveling-die")).to_contain_text("Gwendolyn")
    phone.tap("Ring")
    phone.sees("The bell has rung. Tap who won.")
    phone.tap("Ada and Cy won", "Ada and Cy Won take it back", "Take it back", "Bo and Di won")
    for table in range(1, 5):
        pair(phone, table, 0).tap()
    phone.look("bunco-reports")

    # The second tap would land on the next round's pair.
    pair(phone, 5, 1).dblclick(delay=120)
    phone.sees("Round 2: take your new seats.")
    phone.tap("Undo")
    phone.sees("back to round 1")
    assert [table.reported for table in phone.view.tables] == [1, 0, 0, 0, 0, None]
    phone.tap("Bunco!")
    phone.look("bunco-picker")
    phone.page.go_back()
    expect(phone.page.locator("dialog")).to_have_count(0)

    report_until(phone, lambda view: view.over)
    phone.sees("held it last")
    phone.tap("Score sheet")
    phone.sees("with 1 Bunco")
    expect(phone.page.get_by_text("Tap a turn")).to_have_count(0)
    phone.tap("Print")
    phone.sees("Traveling die: Gwendolyn")
    phone.prints_on_one_page("bunco")


@pytest.mark.thorough
@pytest.mark.server
def test_the_bell_rings_on_every_screen_and_each_table_reports(site, open_screen, phone):
    tv, eve = open_screen(TV, reduced_motion="reduce"), open_screen(PHONE, reduced_motion="reduce")
    rules = {"sets": 1, "traveling_die": True}
    _, token, code = site.open_room(NAMES[:4], game="bunco", rules=rules, real_dice=True)
    phone.page.add_init_script(f"localStorage['zilch.token'] = '{json.dumps(token)}'")
    phone.open(f"/game/{site.wait(site.tables.store.game_in_room(code))}")
    tv.open(f"/tv/{code}")
    join(eve, code, "Eve")
    phone.tap("Start")
    eve.sees("Sit at")
    eve.tap("I’m there", "Bunco!", "Eve")
    expect(eve.page.locator("button.report-pair")).to_have_count(2)
    phone.tap("Ada and Cy won")
    for screen in (phone, eve, tv):
        screen.sees("The bell has rung.")
        expect(screen.page.locator(".traveling-die")).to_contain_text("Eve")
    tv.look("bunco-reports")
    eve.tap("Eve 1 Bunco and Ghost won")
    expect(eve.page.locator(".seating")).to_contain_text("You won with 1 Bunco.Sit atHead tablewith")
    eve.tap("Undo")
    eve.sees("Table 2: Eve and a ghost won.” Everybody goes back")
    eve.tap("Take it back")
    tv.sees("1 table to go.")

    phone.tap("Menu", "The room", "Eve")
    phone.sees("Remove from the game")
    expect(phone.button("Let a bot")).to_have_count(0)

    report_until(phone, lambda view: view.over)
    eve.sees("held it last")
    eve.tap("Undo")
    eve.sees("Reopen this game?")


def test_a_wipeout_is_a_moment_and_the_traveling_die_is_on_show(phone, dice):
    script = "Ada roll 111, Ada roll 234, Cy roll 223"
    phone.sit_down(NAMES[:4], script, game="bunco", wipeout=True, traveling_die=True)
    dice.load("111")
    phone.tap("Roll for 2s")
    expect(phone.page.locator(".moment")).to_have_attribute("data-text", "Wipeout!")
    expect(phone.page.locator(".pair > strong")).to_have_text(["0", "0"])
    expect(phone.page.locator(".traveling-die")).to_contain_text("Ada")
    phone.look("bunco-wipeout")
    # The dice on the card beside the table are examples, and mislead without their names.
    phone.page.set_viewport_size({"width": TV[0], "height": TV[1]})
    phone.sees("Wipeout, unless the target is 1")
