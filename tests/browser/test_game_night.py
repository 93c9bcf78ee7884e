import json
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from zilch.tables.commands.lobby import Start

from ..processes import served
from .screen import HOST, PHONE, TABLET, TV
from .test_table import LONG_NAMES

MOST_TURNS = 100
SPY = """
window.buzzes = [];
navigator.vibrate = pattern => buzzes.push(String(pattern));
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () { window.video = this; return play.call(this); };
"""


class RealServer:
    """`zilch serve` as a process, with its own dice and the real time."""

    def __init__(self):
        self.running, self.port = ExitStack(), 0

    def start(self):
        _, self.local = self.running.enter_context(served("--port", self.port, "--no-browser"))
        self.port = urlsplit(self.local).port
        self.url = f"http://{HOST}:{self.port}"

    def address(self, path):
        return self.url + path

    def view(self, code):
        return httpx.get(f"{self.local}/api/rooms/{code}", trust_env=False, timeout=30).json()


@pytest.fixture
def server(tmp_path, monkeypatch, site):
    # The site's own server must not share this one's database.
    monkeypatch.setenv("ZILCH_HOME", str(tmp_path / "real"))
    real = RealServer()
    with real.running:
        real.start()
        yield real


def open_room(host):
    host.open()
    host.tap("Open a room")
    return host.page.locator(".code").inner_text()


def join(phone, code, name):
    phone.open(f"/join/{code.lower()}")
    phone.page.get_by_label("Your name").fill(name)
    phone.tap("Join")
    phone.page.wait_for_url("**/game/*")
    return phone


@pytest.mark.thorough
@pytest.mark.server
def test_a_cutthroat_game_on_three_phones_and_a_tv_through_every_mishap(server, open_screen):
    tv, ada, bo, cy = screens = [
        open_screen(size, server, reduced_motion="reduce") for size in (TV, *[PHONE] * 3)
    ]
    phones = {"Ada": ada, "Bo": bo, "Cy": cy}
    # With `nothing`, no first roll is a zilch, so each mishap comes where it is meant to.
    setup = {"players": [], "rules": {"preset": "cutthroat", "nothing": 500, "target": 600}}
    ada.page.add_init_script(f"localStorage.setItem('zilch.setup', '{json.dumps(setup)}')")
    bo.page.add_init_script(SPY)
    code = open_room(ada)
    ada.tap("Play here too")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.tap("Join")
    tv.open(f"/tv/{code}")
    join(bo, code, "Bo").sees("Waiting for the host")
    join(cy, code, "Cy").sees("The host has changed the rules")
    tv.sees("Cy")
    ada.tap("Start")
    assert ada.page.evaluate("isSecureContext") is False

    ada.tap("Roll 6 dice")
    cy.tap("Sabotage", "Rethrow die 1")
    for screen in screens:
        screen.sees("Cy sabotaged a")
    faces = [
        [die.get_attribute("data-face") for die in one.page.locator(".place > .die").all()] for one in screens
    ]
    assert faces == [[str(die["face"]) for die in server.view(code)["roll"]["dice"]]] * 4
    ada.page.reload()
    expect(ada.button("Bank")).to_be_enabled()

    server.running.close()
    for screen in screens:
        screen.sees("Reconnecting")
    server.start()
    for screen in screens:
        expect(screen.page.get_by_text("Reconnecting")).to_have_count(0)

    bo.page.context.set_offline(True)
    bo.sees("Reconnecting")
    ada.tap("Bank")
    ada.sees("Bo is away")
    expect(tv.page.get_by_role("listitem").filter(has_text="Bo")).to_contain_text("away")
    bo.page.context.set_offline(False)
    bo.sees("your turn!")
    expect(bo.page).to_have_title("● Your turn! · Zilch")
    bo.page.wait_for_function("() => buzzes.includes('120,80,120')")
    bo.tap("Menu", "Bo is leaving", "Leave")
    tv.sees("Bo left the game.")

    for _ in range(MOST_TURNS):
        if (view := server.view(code))["over"]:
            break
        phone = phones[view["turn"]]
        phone.tap("Roll 6 dice", "Bank")
        expect(phone.page.get_by_text("your turn!")).to_have_count(0)
    assert view["over"]
    for screen in screens:
        expect(screen.page.get_by_role("heading", name=f"{view['winners'][0]} won!")).to_be_visible()

    cy.tap("Check the dice")
    cy.sees("The dice check out")
    cy.sees("matches the hash that this browser saw before the first throw")
    cy.sees("This browser’s own randomness went in")
    cy.look("dice-check")
    ada.tap("Rematch")
    bo.tap("Ask for a seat", "Join")
    bo.sees("You’re watching")
    for screen in (tv, cy):
        screen.sees("Round 1 · to 600")
    for screen in screens:
        screen.errors[:] = [error for error in screen.errors if "net::ERR_" not in error]


def test_a_phone_stays_awake_after_its_page_has_stalled_unless_that_is_switched_off(phone):
    phone.page.add_init_script(SPY)
    phone.sit_down()
    phone.tap("Menu")
    phone.page.wait_for_function("() => !video.paused")
    phone.page.evaluate("video.pause()")
    phone.page.wait_for_function("() => !video.paused")
    phone.page.get_by_role("switch", name="Keep the screen on").tap()
    phone.page.wait_for_function("() => video.paused")
    phone.page.reload()
    phone.tap("Menu")
    phone.look("menu-awake-off")
    assert phone.page.evaluate("window.video") is None


@pytest.mark.thorough
@pytest.mark.server
def test_the_lobby_the_tv_and_the_hosts_controls(open_screen, site, dice):
    laptop, ada, bo = (open_screen(size, reduced_motion="reduce") for size in (TV, PHONE, PHONE))
    laptop.page.clock.install()
    code = open_room(laptop)
    expect(laptop.page.get_by_role("img", name=f"QR code of {site.url}/join/{code}")).to_be_visible()
    laptop.page.clock.fast_forward(26_000)
    laptop.sees("firewall")
    laptop.look("lobby-empty")

    ada.open()
    ada.tap("Join a room")
    ada.page.get_by_label("The room’s code").fill(code.lower())
    ada.look("enter-code")
    ada.tap("Find the room")
    ada.sees("first one here")
    ada.look("join")
    join(ada, code, "Ada")
    join(bo, code, "<b>Bo").look("lobby-guest")
    laptop.tap("Add a bot", "Mabel", "Add a bot", "Blaze", "Seat Mabel earlier")
    expect(laptop.page.locator(".lobby-seats strong")).to_have_text(["Ada", "Mabel", "<b>Bo", "Blaze"])
    laptop.page.get_by_role("switch", name="Play in teams").tap()
    laptop.sees("Blue")
    laptop.look("lobby")
    laptop.page.get_by_role("switch", name="Play in teams").tap()
    expect(laptop.page.locator(".team")).to_have_count(0)
    laptop.tap("Remove Blaze", "Classic")
    laptop.page.get_by_text("As other tables play").tap()
    laptop.tap("Tavern")
    ada.sees("Tavern to 2,000.")

    laptop.tap("Host from another device")
    link = laptop.page.get_by_label("The one-time link").input_value()
    laptop.look("hand-over")
    ada.page.goto(link)
    ada.tap("Carry on")
    expect(laptop.page.locator("dialog")).to_have_count(0)
    ada.sees("Host from another device")
    ada.look("lobby-host")
    ada.tap("Start")

    dice.load("111523")
    ada.tap("Roll 6 dice")
    bo.sees("Ada rolled")
    bo.tap("Chicken!")
    laptop.sees("Chicken!")
    laptop.photograph("tv-reaction")
    expect(laptop.page.locator(".next-up")).to_contain_text("Mabel")
    expect(laptop.page.locator(".tv-panel")).to_contain_text(code)
    laptop.look("tv")
    bo.look("sideline")
    ada.look("my-turn")
    ada.tap("Bank 1,050")

    cy = join(open_screen(PHONE), code, "Cy")
    cy.sees("You’re watching")
    cy.look("late")
    ada.tap("Let in Cy")
    ada.look("seat-menu")
    ada.tap("Let them join now")
    laptop.sees("Cy joined the game.")
    ada.tap("Menu", "The room")
    ada.look("room")
    ada.tap("<b>Bo", "Let a bot stand in")
    bo.tap("Take my seat back")
    expect(bo.button("Nice!")).to_be_visible()
    ada.tap("Menu", "The room", "Cy", "Remove from the game", "Remove")
    cy.sees("The host has removed you from this room.")
    cy.errors[:] = [error for error in cy.errors if "403" not in error]


@pytest.mark.sampled(every=2)
@pytest.mark.parametrize("count", [8, 12])
@pytest.mark.server
def test_a_crowd_fits_the_tv(open_screen, site, count):
    names, tv = LONG_NAMES[:count], open_screen(TV, reduced_motion="reduce")
    rules = {"preset": "teen", "double_down": "total"}
    game_id, _, code = site.open_room(names, rules=rules)
    tv.open(f"/tv/{code}")
    expect(tv.page.get_by_text(names[-1])).to_be_in_viewport()
    tv.look(f"tv-lobby-{count}")
    site.as_host(game_id, Start())
    turns = [f"{name} enter {3000 - 200 * place}" for place, name in enumerate(names)]
    tv.rig(game_id, ",".join([*turns, f"{names[0]} double_down", f"{names[0]} enter 0"]))
    tv.sees("−3,000")
    # Only now, since a screen that gets both at once tells the zilch and not the roll.
    tv.rig(game_id, f"{names[1]} roll 115234")
    tv.sees("rolled 1-1-5-2-3-4")
    tv.look(f"tv-{count}")


@pytest.mark.server
def test_the_tv_draws_the_race_from_its_views_as_a_fresh_one_does_from_the_sheet(open_screen, site):
    tv, late, asked = *(open_screen(TV, reduced_motion="reduce") for _ in range(2)), []
    game_id, _, code = site.open_room(["Ada", "Bo"])
    site.as_host(game_id, Start())
    tv.open(f"/tv/{code}")
    tv.sees("1 round")
    tv.page.on("request", lambda request: asked.append(request.url))
    for name, points in zip(["Ada", "Bo"] * 3, range(500, 2600, 500), strict=False):
        tv.rig(game_id, f"{name} enter {points}")
        tv.sees(f"{name} banked {points:,}.")
    late.open(f"/tv/{code}")
    late.sees("3 rounds")
    for line in (0, 1):
        drawn = late.page.locator(".run").nth(line).get_attribute("points")
        expect(tv.page.locator(".run").nth(line)).to_have_attribute("points", drawn)
    assert [url for url in asked if url.endswith("/sheet")] == []


@pytest.mark.server
def test_a_saved_game_moves_to_the_tablet(phone, open_screen, dice):
    dice.load("115234")
    phone.open()
    phone.tap("Play", "Roll 6 dice")
    phone.tap("Menu", "Move to another device")
    link = phone.page.get_by_label("The one-time link").input_value()
    tablet = open_screen(TABLET)
    tablet.page.goto(link)
    tablet.look("take")
    tablet.tap("Carry on", "Bank 250")
    tablet.sees("banked 250.")
    expect(phone.page.locator("dialog[open]")).to_have_count(0)
    phone.sees("This game has moved to another device.")


def test_the_browser_catches_a_table_that_cheats(phone, dice):
    phone.sit_down(["Ada"], target=1000)
    dice.load("111111")
    phone.tap("Roll 6 dice", "Bank 8,000", "Check the dice")
    phone.sees("Throw 1 does not follow from the seed.")
    phone.look("dice-check-failed")
