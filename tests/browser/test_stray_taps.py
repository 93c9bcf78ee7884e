import pytest
from playwright.sync_api import expect

from zilch.tables.commands.host import EndGame
from zilch.tables.commands.lobby import Start
from zilch.tables.commands.presence import NotePresence
from zilch.tables.tokens import device_of

# Timed inside the page, so that a slow machine cannot stretch a stray tap into a deliberate one.
PRESS_WHEN_SHOWN = """([news, name, key]) => {
  window.pressed = new Promise(done => new MutationObserver((_, observer) => {
    const button = [...document.querySelectorAll('button')].find(b => b.innerText.startsWith(name));
    if (!button || !document.querySelector('.news').innerText.includes(news)) return;
    observer.disconnect();
    setTimeout(() => {
      button.click();
      dispatchEvent(new KeyboardEvent('keydown', {key}));
      done();
    });
  }).observe(document.body, {subtree: true, childList: true, characterData: true}));
}"""
# The second half of a double tap: at the same spot, as soon as the button that was there has gone.
TAP_AGAIN_WHEN_GONE = """button => {
  const {x, y, width, height} = button.getBoundingClientRect();
  window.pressed = new Promise(done => new MutationObserver((_, observer) => {
    if (button.isConnected) return;
    observer.disconnect();
    document.elementFromPoint(x + width / 2, y + height / 2).closest('button')?.click();
    done();
  }).observe(document.body, {subtree: true, childList: true}));
}"""


def double_tap(screen, name):
    screen.button(name).tap(trial=True)
    screen.button(name).evaluate(TAP_AGAIN_WHEN_GONE)
    screen.tap(name)
    screen.page.evaluate("window.pressed")


def pressed_in_vain(screen, button):
    screen.page.evaluate("window.pressed")
    expect(screen.button(button)).to_be_enabled()


def test_a_button_that_has_just_changed_ignores_taps_and_keys(phone):
    phone.sit_down(script="Ada enter 500, Bo enter 300, Ada enter 250", real_dice=True)
    expect(phone.button("Undo")).to_be_enabled()
    phone.page.evaluate(PRESS_WHEN_SHOWN, ["Bo banked 300", "Undo", "u"])
    phone.tap("Undo")
    pressed_in_vain(phone, "Undo")
    assert phone.view.scores == {"Ada": 500, "Bo": 300}

    phone.sit_down(["Ada", "Bo:cautious"], "Ada roll 666, Bo roll 666", game="martinetti")
    expect(phone.button("Roll")).to_be_enabled()
    phone.page.evaluate(PRESS_WHEN_SHOWN, ["Bo raised", "Drop out", "f"])
    phone.rig(phone.view.id, "Bo raise")
    pressed_in_vain(phone, "Drop out")
    assert phone.view.owing == ("Ada",)


def test_back_closes_what_is_open_and_asks_before_it_loses_anything(phone):
    page, dialogs = phone.page, phone.page.locator("dialog[open]")
    phone.open()
    phone.tap("Play")
    phone.sees("Good luck!")
    game = page.url
    phone.tap("Menu", "Call the last round")
    phone.sees("Bedtime?")
    page.go_back()
    expect(dialogs).to_have_count(0)
    assert page.url == game

    phone.tap("Menu", "Name the dice")
    page.get_by_label("the worrier").fill("Kevin")
    for leave in (page.go_back, lambda: page.keyboard.press("Escape"), lambda: page.mouse.click(5, 5)):
        expect(page.locator(".shielded")).to_have_count(0)
        leave()
        phone.sees("The names that you typed will be lost.")
        phone.tap("Keep editing")
        expect(dialogs).to_have_count(1)
    expect(page.get_by_label("the worrier")).to_have_value("Kevin")
    phone.tap("Close")
    phone.look("discard")
    phone.tap("Discard")
    expect(dialogs).to_have_count(0)

    phone.tap("What scores", "Rules card")
    page.wait_for_url("**/print/**")
    page.go_back()
    phone.tap("Score sheet", "Close")
    page.go_back()
    expect(phone.button("Play")).to_be_visible()


@pytest.mark.thorough
@pytest.mark.server
def test_nothing_is_let_go_or_spent_or_shown_unasked(phone, site, dice):
    phone.sit_down(game="chicago", script="Ada roll 623")
    dice.load("45")
    expect(phone.button("Roll 3 dice")).to_be_enabled()
    phone.tap("Die 1", "Roll 2 dice")
    expect(phone.button("Stand on 69")).to_be_visible()
    expect(phone.button("Die 1")).to_have_attribute("aria-pressed", "true")

    phone.sit_down(["Ada", "Bo", "Cy"], "Ada roll 115234", sabotage=True)
    phone.tap("Sabotage", "Cy")
    phone.sees("That spends Cy’s only sabotage")
    phone.tap("Rethrow die 1")
    phone.sees("Cy sabotaged a 1")

    game_id, token, _ = site.open_room(["Ada", "Bo"], game="liars-dice")
    site.as_host(game_id, Start())
    phone.rig(game_id, "Ada roll 12345, Bo roll 22346, Ada bid 1 2")
    phone.page.add_init_script(f"localStorage.setItem('zilch.token', '\"{token}\"')")
    phone.open(f"/game/{game_id}")
    phone.sees("Pass the device to Bo.")
    phone.tap("Menu", "The room", "Bo", "Let a bot stand in")
    for _ in ("at once", "after a reload"):
        expect(phone.page.locator(".absence")).to_have_text("bot")
        expect(phone.page.locator(".place")).to_have_count(0)
        phone.page.reload()


@pytest.mark.server
def test_a_double_tap_in_a_room_does_one_thing(phone, site):
    game_id, _, code = site.open_room(["Ada", "Bo", "Cy"])
    phone.open(f"/join/{code}")
    phone.page.get_by_label("Your name").fill("Eve")
    phone.tap("Join")
    phone.sees("Waiting for the host")
    token = phone.page.evaluate("JSON.parse(localStorage.getItem('zilch.token'))")
    site.as_host(game_id, NotePresence(here=[device_of(token)]))
    phone.sees("The host is away.")
    phone.look("lobby-without-host")
    double_tap(phone, "Be the host")
    double_tap(phone, "Remove Bo")
    phone.tap("Start")
    phone.sees("Ada’s turn")
    assert list(phone.view.scores) == ["Ada", "Cy", "Eve"]

    phone.button("Ada is away").evaluate(TAP_AGAIN_WHEN_GONE)
    site.as_host(game_id, EndGame())
    pressed_in_vain(phone, "Rematch")
    assert phone.view.next is None
    assert phone.view.abandoned
