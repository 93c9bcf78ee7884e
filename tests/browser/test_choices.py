"""Choices stick, from the first screen to a room."""

import pytest
from playwright.sync_api import expect

from .screen import KEY


@pytest.mark.server
def test_a_room_keeps_its_host_its_teams_and_its_rules(phone):
    page, teams = phone.page, phone.page.get_by_role("switch", name="Play in teams")
    phone.open()
    page.get_by_label("Name of player 1").fill("Ada")
    phone.tap("Classic", "Teen", "Open a room")
    expect(phone.button("Red team: move Ada")).to_be_visible()
    assert [seat.face for seat in phone.view.seats] == ["fox"]
    phone.tap("Teen", "Cutthroat")
    expect(teams).to_have_count(0)
    phone.tap("More games", "Chicago")
    phone.sees("Chicago night")
    page.reload()
    phone.tap("Zilch")
    expect(phone.button("Cutthroat")).to_be_visible()
    expect(phone.button("Short · 5,000")).to_have_attribute("aria-pressed", "true")


@pytest.mark.thorough
def test_the_editor_loses_nothing_unasked(phone):
    page = phone.page
    phone.open()
    phone.tap("Classic", "Edit house rules")
    page.get_by_role("textbox", name="Speed").fill("40")
    page.go_back()
    phone.sees("These rules are neither in use nor saved.")
    page.get_by_role("button", name="Keep editing").tap()
    page.get_by_label("Start from").select_option("Tavern")
    page.get_by_role("button", name="Keep mine").tap()
    expect(page.get_by_label("Start from")).to_have_value("classic")
    page.get_by_text("Save and share").tap()
    page.get_by_label("A name for these rules").fill("Ours")
    phone.tap("Save")
    phone.sees("Saved as Ours.")
    phone.tap("Use these rules", "Ours", "Edit house rules")

    page.get_by_role("textbox", name="Speed").fill("50")
    page.get_by_text("Save and share").tap()
    phone.tap("Save")
    phone.sees("Replace Ours?")
    phone.look("replace-rules")
    page.get_by_role("button", name="Replace", exact=True).tap()
    phone.sees("Saved as Ours.")
    phone.tap("Close", "Play")
    assert phone.view.rules.turn_seconds == 50


def test_every_unfinished_game_is_on_offer(phone, site, clock):
    ids = []
    for game in ("chicago", "zilch", "martinetti"):
        ids.append(site.create(game=game, players=[{"name": "Ada"}, {"name": "Bo"}]).id)
        clock.time += 60
    phone.open(f"/#key={KEY}")
    expect(phone.button("Resume")).to_contain_text("Martinetti")
    phone.look("unfinished")
    phone.tap("2 more")
    phone.look("unfinished-list")
    phone.tap("Chicago")
    assert phone.view.id == ids[0]
