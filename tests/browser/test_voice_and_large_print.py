"""A table that speaks, and one that can be read from afar."""

import pytest
from playwright.sync_api import expect

from zilch.tables.commands.lobby import Start

from .screen import TV

# Like a real one, it is silent until the page has been tapped.
VOICE = """
window.heard = [];
let wasTapped = false;
addEventListener('pointerdown', () => { wasTapped = true }, true);
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.defineProperty(window, 'speechSynthesis', {value: Object.assign(new EventTarget(), {
  getVoices: () => window.voices ?? [{name: 'Hazel', lang: 'en-GB', localService: true}],
  cancel() {},
  speak(line) {
    if (wasTapped && line.text) heard.push(line.text);
    setTimeout(() => (wasTapped ? line.onend : line.onerror)?.());
  },
})});
"""


def hears(screen, *lines):
    """These lines, and no others since the last time."""
    screen.page.wait_for_function("(count) => heard.length >= count", arg=len(lines))
    assert screen.page.evaluate("heard.splice(0)") == list(lines)


def switch(screen, name):
    screen.tap("Menu")
    screen.page.get_by_role("switch", name=name).tap()


def test_a_turn_is_played_in_large_print_and_called_aloud(phone, dice):
    phone.page.add_init_script(VOICE)
    phone.sit_down(["Ada", "<b>Bo"], "Ada enter 1000, <b>Bo enter 0")
    switch(phone, "Call the game aloud")
    hears(phone, "I’ll call the game.", "Ada, your roll.")
    phone.page.get_by_role("switch", name="Large print").tap()
    dice.load("444523", "223466")
    phone.tap("Roll 6 dice")
    hears(phone, "Three fours and a 5. Stake 450.")
    phone.look("large-print")
    assert phone.page.locator(".place").first.bounding_box()["width"] > 90
    phone.tap("Die 4")
    hears(phone, "Three fours. Stake 400.")
    phone.tap("Bank 400")
    hears(phone, "Ada banked 400. Total 1,400.", "b Bo, your roll.")

    phone.tap("Mute", "Roll 6 dice")
    phone.sees("Bo zilched")
    phone.tap("Turn sound on")
    hears(phone, "Ada, your roll.")
    phone.tap("Normal size")
    expect(phone.page.get_by_role("list", name="Scores")).to_be_visible()

    phone.tap("Score sheet")
    phone.rig(phone.view.id, "Ada enter 9000, <b>Bo enter 0")
    phone.sees("Game over")
    phone.page.wait_for_timeout(2000)  # The closing screen is due, but waits for the reader.
    phone.tap("Close")
    phone.page.wait_for_function("() => heard.at(-1)?.startsWith('After 1 game, Ada leads.')")


@pytest.mark.server
def test_a_tv_remembers_its_voice_and_asks_for_a_tap(site, open_screen):
    game_id, _, code = site.open_room(["Ada", "Bo"], game="liars-dice")
    site.as_host(game_id, Start())
    tv = open_screen(TV, reduced_motion="reduce")
    tv.page.add_init_script(VOICE)
    tv.open(f"/tv/{code}")
    switch(tv, "Call the game aloud")
    hears(tv, "I’ll call the game.", "Everybody rolls.")
    tv.page.reload()
    tv.tap("Tap to hear")
    hears(tv, "I’ll call the game.")
    tv.rig(game_id, "Ada roll 11256, Bo roll 33446")
    hears(tv, "Ada, your bid.")

    tv.page.evaluate("window.voices = []")
    tv.tap("Menu")
    tv.sees("This browser has no voices.")
