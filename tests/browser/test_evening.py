"""An evening of three different games for six people, one of whom comes late."""

import json
import time

import pytest
from playwright.sync_api import expect

from zilch import Move
from zilch.tables.arrivals import Arrival
from zilch.tables.commands.lobby import JoinRoom
from zilch.tables.history import list_games
from zilch.tables.state.seats import OWNER

from ..rigging import Rigged, move
from ..static_host import SUB_PATH
from ..waiting import eventually
from .pocket_site import PocketSite
from .screen import PHONE, TV
from .test_game_night import join, open_room

EARLY = ["Ada", "Bo", "Cy", "Di", "Ed"]
LATE = "<b>Flo"
ZILCH = {"preset": "classic", "target": 1000, "opening": 0, "final_round": False}
FIRST_ROUND = "Ada enter 500, Bo enter 400, Cy enter 300, Di enter 200, Ed enter 100"
OUT_OF_CHICAGO = ["Ada", "Ed", "Bo", "Cy", LATE]
OUT_OF_LIARS_DICE = ["Ed", "Bo", "Cy", "Ada", "Di"]
AFTER_TWO = [
    "1 Di up 3 +5 6",
    "2 Bo +2 5",
    "2 Cy up 1 +3 5",
    "4 Ada down 3 +0 4",
    f"4 {LATE} new +4 4",
    "6 Ed down 1 +1 1",
]
PODIUM = [f"{LATE} 2nd 9 points", "Di 1st 10 points", "Ada Cy 3rd 7 points"]
NOTE_PAINTED_TEXT = """() => {
  const pen = CanvasRenderingContext2D.prototype, paint = pen.fillText;
  window.painted = [];
  pen.fillText = function (...given) { painted.push(given[0]); paint.apply(this, given); };
}"""


def set_up(screen, players):
    setup = json.dumps({"players": [{"name": name} for name in players], "rules": ZILCH})
    screen.page.add_init_script(f"localStorage['zilch.setup'] ??= '{setup}'")


def knock_out(screen, order):
    """Plays the game on this screen so that these players go out in turn."""
    site, game_id = screen.site, screen.view.id
    game, moves = site.wait(site.tables.cache.current(game_id)).game, []
    while not game.result.over:
        loser, by = next(name for name in order if game.result.scores[name]), game.up[0]
        legal = {one.do for one in game.legal_moves() if one.by == by}
        if game.name == "chicago":
            text = "stand" if "stand" in legal else "roll 223" if by == loser else "roll 554"
        elif "roll" in legal:
            text = "roll " + "2" * game.result.scores[by]
        else:
            text = "challenge" if game.bids and game.bids[-1].by == loser else f"bid {len(game.bids) + 1} 6"
        moves.append(Move.read(move(f"{by} {text}")))
        game = game.apply(moves[-1])
    site.as_host(game_id, Rigged(moves=moves))


def shows(screen, selector, rows):
    expect(screen.page.locator(selector)).to_have_text(rows, use_inner_text=True)


def save_the_picture(screen):
    screen.page.evaluate(NOTE_PAINTED_TEXT)
    screen.tap("Picture")
    expect(screen.page.get_by_role("img", name="Di wins the night!")).to_be_visible()
    with screen.page.expect_download() as saving:
        screen.tap("Save the picture")
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")
    assert {"Ada", LATE, "10 points", "6. Ed", "Comeback kid"} <= set(screen.page.evaluate("painted"))


@pytest.mark.server
def test_an_evening_in_a_room_with_a_tv_outlasts_a_restart(site, open_screen):
    tv, ada, flo = screens = [open_screen(size, reduced_motion="reduce") for size in (TV, PHONE, PHONE)]
    site.runs = True
    set_up(ada, ["Ada"])
    code = open_room(ada)
    ada.tap("Show on a TV")
    tv.page.goto(ada.page.get_by_label("The link for a TV").input_value())
    ada.tap("Close")
    for name in EARLY[1:]:
        site.wait(Arrival(site.tables, None).join(ada.view.id, JoinRoom(name=name)))
    ada.page.get_by_text("Real dice").tap()
    eventually(lambda: ada.view.real_dice)
    ada.tap("Start")
    expect(tv.page.locator(".table")).to_be_visible()
    join(flo, code, LATE)
    ada.rig(ada.view.id, f"{FIRST_ROUND}, Ada enter 500")

    flo.tap("Home", "Back to your room")
    ada.tap("Lobby")
    ada.sees("Zilch night")
    ada.sees("after 1 game")
    expect(ada.button("More games")).to_be_in_viewport()
    ada.tap("More games", "Chicago")
    tv.sees("Chicago night")
    shows(flo, ".tonight li", ["1 Ada 4", "2 Bo 3", "3 Cy 2", "4 Di 1", "5 Ed 0"])
    ada.tap("Start")
    expect(tv.page.locator(".table")).to_be_visible()
    knock_out(ada, OUT_OF_CHICAGO)
    expect(tv.page.get_by_role("list", name="Final scores")).to_contain_text("out in round 3")
    shows(tv, ".tonight li", AFTER_TWO)
    tv.look("evening-knockout")
    ada.look("evening-knockout")

    site.stop()
    tv.sees("Reconnecting")
    site.start(site.port)
    for screen in screens:
        expect(screen.page.get_by_text("Reconnecting")).to_have_count(0)
    ada.tap("Lobby", "More games", "Liar's Dice")
    tv.sees("Liar's Dice night")
    shows(tv, ".tonight li", AFTER_TWO)
    tv.look("evening-lobby")
    ada.tap("Start")
    expect(tv.page.locator(".table")).to_be_visible()
    knock_out(ada, OUT_OF_LIARS_DICE)

    ada.tap("Call it a night")
    for screen in screens:
        shows(screen, ".podium > li", PODIUM)
        expect(screen.page.locator(".awards li")).to_have_count(6)
    assert [game.room_goes_on for game in site.wait(list_games(site.tables, OWNER, True, 9))] == [False] * 3
    tv.look("evening-podium")
    ada.look("evening-podium")
    assert flo.page.evaluate("isSecureContext") is False
    save_the_picture(flo)
    flo.look("evening-picture")
    flo.open(f"/game/{ada.view.id}?past")
    flo.tap("The podium")
    ada.tap("New evening")
    tv.sees("Scan to join")
    expect(tv.page.locator(".tonight")).to_have_count(0)
    flo.page.reload()
    shows(flo, ".podium > li", PODIUM)
    for screen in screens:
        screen.errors[:] = [error for error in screen.errors if "ERR_CONNECTION" not in error]


class Published(PocketSite):
    """Unrigged, with the real time, and where service workers work."""

    def now(self):
        return time.time()

    def start(self):
        super().start()
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def _read(self, name):
        return super()._read(name) if name.startswith("rig/") else self._file(name)


@pytest.fixture
def published(dice, clock):
    site = Published(dice, clock)
    site.start()
    yield site
    site.stop()


@pytest.mark.server
def test_an_evening_on_one_device_in_flight_mode(open_screen, published):
    phone = open_screen(at=published, reduced_motion="reduce")
    page = phone.page
    published.admit(page.context)
    # This opens the tab through which the test plays, while its page can still be fetched.
    published.wait(published.get([]))
    set_up(phone, EARLY)
    phone.open()
    expect(page.get_by_text("Zilch is ready for flight mode.")).to_be_visible(timeout=60_000)
    published.stop()
    page.context.set_offline(True)

    phone.tap("Keep score", "Play")
    phone.rig(phone.view.id, FIRST_ROUND)
    phone.sees("Ed banked 100")
    phone.tap("+500", "Bank 500", "New game", "Add a friend")
    page.get_by_label("Name of player 6").fill(LATE)
    phone.tap("More games", "Chicago", "Play")
    knock_out(phone, OUT_OF_CHICAGO)
    shows(phone, ".tonight li", AFTER_TWO)

    page.reload()
    phone.tap("New game", "More games", "Liar's Dice", "Play")
    knock_out(phone, OUT_OF_LIARS_DICE)
    phone.tap("Call it a night")
    shows(phone, ".podium > li", PODIUM)
    save_the_picture(phone)
    phone.tap("Close", "Play on")
    phone.sees("after 3 games")
