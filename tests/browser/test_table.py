import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from .screen import PHONE, SIDEWAYS, SIZES

FIRST_NAMES = "Wilhelmina Maximilian Barnaby Anastasia Cornelius Gwen Monty Penelope Ivo Rosalind Ted Olga"
LONG_NAMES = [f"{first}-Featherstonehaugh"[:24] for first in FIRST_NAMES.split()]


def centre(button):
    expect(button).to_be_enabled()
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_plain_turn_is_two_taps(phone, dice):
    phone.sit_down()
    dice.load("115234")
    for name in ("Roll", "Bank"):
        expect(phone.button(name)).to_be_in_viewport(ratio=1)
        phone.page.touchscreen.tap(*centre(phone.button(name)))
    phone.sees("Ada banked 250.")
    assert phone.view.scores == {"Ada": 250, "Bo": 0}
    assert phone.view.turn == "Bo"


# The taps are timed inside the page, so that a slow machine cannot stretch them into separate taps.
TAP_AGAIN_WHEN = """async ([first, news]) => {
  const button = name =>
    [...document.querySelectorAll('.actions button')].find(b => b.innerText.startsWith(name));
  const shown = new Promise(done => new MutationObserver(() => {
    if (document.querySelector('.news').innerText.includes(news)) done();
  }).observe(document.body, {subtree: true, childList: true, characterData: true}));
  button(first).click();
  button(first).click();
  await shown;
  button('Roll').click();
}"""


@pytest.mark.parametrize(
    ("script", "button", "news", "seq"),
    [("", "Roll", "Ada zilched", 1), ("Ada roll 115234", "Bank", "Ada banked", 3)],
)
def test_a_stray_tap_never_plays_twice_or_rolls_the_next_players_dice(phone, dice, script, button, news, seq):
    phone.sit_down(script=script)
    dice.load("223466")
    expect(phone.button(button)).to_be_enabled()
    phone.page.evaluate(TAP_AGAIN_WHEN, [button, news])
    expect(phone.button("Roll 6 dice")).to_be_enabled()
    assert phone.view.seq == seq
    assert phone.view.turn == "Bo"


def test_a_bank_can_be_undone_until_the_next_player_rolls(phone, dice):
    phone.sit_down(script="Ada roll 115234")
    phone.tap("Bank 250", "Undo")
    expect(phone.button("Bank 250")).to_be_enabled()
    phone.tap("Die 3", "Bank 200")
    dice.load("123446")
    phone.tap("Roll 6 dice")
    phone.sees("Bo rolled")
    expect(phone.button("Undo")).to_have_count(0)
    assert phone.view.scores == {"Ada": 200, "Bo": 0}


def test_an_unavailable_control_says_why(phone):
    phone.sit_down(script="Ada roll 222346", opening=500)
    phone.sees("300 more to open")
    expect(phone.button("Bank")).to_contain_text("It takes 500 to open: 300 more.")
    phone.look("opening")
    phone.tap("Die 4")
    phone.sees("That 3 scores nothing in this roll.")
    phone.tap("Die 1")
    expect(phone.button("Roll")).to_contain_text("Every kept die must score.")
    expect(phone.button("Roll")).to_be_disabled()
    phone.look("no-keep")


def test_a_turn_by_keyboard(phone, dice):
    phone.sit_down()
    dice.load("115234")
    for key, ready in [("r", "Roll 6"), ("3", "Bank 250"), ("b", "Bank 200")]:
        expect(phone.button(ready)).to_be_enabled()
        phone.page.keyboard.press(key)
    phone.sees("Ada banked 200.")


def test_every_keep_and_bank_of_a_bot_is_shown(phone, site, dice):
    phone.sit_down(["Mabel:cautious", "Ada"])
    dice.load("666234")
    for news in ["Mabel rolled 6-6-6-2-3-4.", "Mabel kept three 6s for 600.", "Mabel banked 600."]:
        site.let_pass(5)
        phone.sees(news)
        phone.look(f"bot-{news.split()[1]}")


@pytest.mark.thorough
@pytest.mark.server
def test_bots_play_by_themselves_where_sockets_are_blocked(phone, site, dice):
    phone.page.route_web_socket("**/live", lambda socket: socket.close())
    dice.load("666234")
    phone.sit_down(["Mabel:cautious", "Ada"])
    site.runs = True
    phone.sees("Mabel banked 600.")


def test_leaving_and_bedtime(phone, dice):
    phone.sit_down(["Ada", "Bo", "Cy"], "Ada enter 300")
    phone.tap("Menu", "Bo is leaving")
    phone.look("leaving")
    phone.tap("Leave")
    phone.sees("Bo left the game.")
    phone.tap("Menu", "Call the last round", "Last round")
    phone.sees("Need 350 to win")
    dice.load("333246")
    phone.tap("Roll 6 dice", "Bank 300")
    phone.sees("Ada and Cy share the win!")
    phone.look("shared-win")


def test_the_mute_and_the_hints_are_remembered(phone, dice):
    phone.sit_down(hints=True)
    phone.sees("Roll the dice!")
    dice.load("115234", "115234")
    phone.tap("Mute", "Roll")
    phone.sees("Gold dice score.")
    phone.tap("Bank 250", "Roll 6 dice")
    phone.sees("Bo rolled")
    phone.page.reload()
    expect(phone.button("Turn sound on")).to_be_visible()
    expect(phone.page.locator(".hint")).to_have_count(0)


@pytest.mark.server
def test_the_page_outlives_its_server(phone, site):
    phone.sit_down(script="Ada roll 115234")
    phone.sees("Bank 250")
    site.stop()
    phone.sees("Reconnecting")
    phone.look("offline")
    site.start(site.port)
    expect(phone.page.get_by_text("Reconnecting")).to_have_count(0)
    phone.tap("Bank 250")
    phone.sees("Ada banked 250.")
    phone.errors[:] = [error for error in phone.errors if "ERR_CONNECTION" not in error]


@pytest.mark.server
def test_the_page_follows_a_restored_backup(phone, site, home):
    phone.sit_down(script="Ada roll 115234")
    with closing(sqlite3.connect(home / "zilch.db")) as db, closing(sqlite3.connect(":memory:")) as backup:
        db.backup(backup)
        phone.tap("Bank 250")
        phone.sees("Ada banked 250.")
        site.stop()
        backup.backup(db)
    site.start(site.port)
    phone.sees("Bank 250")
    phone.errors[:] = [error for error in phone.errors if "ERR_CONNECTION" not in error]


def test_names_stay_text(phone):
    phone.sit_down(["<img src=x>", "__proto__", "7"])
    expect(phone.page.get_by_role("heading", name="<img src=x>")).to_be_visible()
    phone.tap("Score sheet")
    expect(phone.page.get_by_role("columnheader")).to_have_text(["Round", "<img src=x>", "__proto__", "7"])


@pytest.mark.parametrize(
    ("size", "count"), [*((size, 8) for size in SIZES.values()), (SIDEWAYS, 4), (PHONE, 5), (PHONE, 12)]
)
def test_a_crowd_with_long_names_and_a_score_below_zero_fits(open_screen, size, count):
    screen = open_screen(size, reduced_motion="reduce")
    first, *others = names = LONG_NAMES[:count]
    one_round = [f"{first} enter 0", *(f"{name} enter {3350 - 250 * at}" for at, name in enumerate(others))]
    script = ",".join([*one_round * 3, f"{first} roll 115234"])
    screen.sit_down(names, script, hints=True, third_zilch_penalty=1500)
    screen.sees("−1,500")
    screen.look(f"crowd-{count}")
    assert screen.page.locator(".place").first.bounding_box()["width"] >= 44
    screen.tap("Score sheet")
    screen.sees("10,050")
    screen.look(f"crowd-{count}-sheet")

    screen.sit_down(names, ",".join([*one_round * 3, f"{first} enter 50"]), third_zilch_penalty=1500)
    screen.sees("Best turn")
    screen.look(f"crowd-{count}-closing")


WHAT_A_SECOND_TAP_HITS = """async () => {
  const button = [...document.querySelectorAll('dialog button')].find(b => b.innerText === 'Play on');
  const {x, y, width, height} = button.getBoundingClientRect();
  const gone = new Promise(done => new MutationObserver(() => button.isConnected || done())
    .observe(document.body, {subtree: true, childList: true}));
  button.click();
  await gone;
  return document.elementFromPoint(x + width / 2, y + height / 2).tagName;
}"""


def test_a_double_tap_on_a_dialog_does_not_reach_the_table(phone):
    phone.sit_down(script="Ada roll 115234")
    phone.tap("Menu", "Call the last round")
    phone.look("bedtime")
    assert phone.page.evaluate(WHAT_A_SECOND_TAP_HITS) == "HTML"


def test_the_hash_is_behind_check_the_dice(phone):
    phone.sit_down()
    commitment = phone.view.commitment
    phone.tap("Menu")
    expect(phone.page.get_by_role("dialog")).not_to_contain_text(commitment)
    phone.tap("Check the dice")
    phone.sees(commitment)
    phone.look("dice-hash")
