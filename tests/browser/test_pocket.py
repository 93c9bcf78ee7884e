"""The pocket edition as it is published: unrigged, under a sub-path, and where service workers work."""

import re
import shutil
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from ..static_host import POCKET, SUB_PATH, files_in, static_host
from ..waiting import eventually
from .other_engines import tap, webkit
from .screen import Screen

DUEL = """localStorage.getItem('zilch.setup') ?? localStorage.setItem('zilch.setup', JSON.stringify({
  players: [{name: 'Ada'}, {name: 'Bo'}], rules: {preset: 'classic', target: 500, final_round: false}}))"""
IS_KEPT = """async () => Boolean(navigator.serviceWorker.controller)
  && (await (await caches.open('zilch-coach')).keys()).length === 2"""

FACES = """return [...document.querySelectorAll('[aria-label^="Die "]')].map(d => d.ariaLabel.slice(0, 8))"""


class Host:
    def __init__(self):
        self.edits, self._running = {}, ExitStack()
        self.port = self._running.enter_context(static_host(self._read)).server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def address(self, path):
        return self.url + ("" if path == "/" else f"?at={path}")

    def stop(self):
        self._running.close()

    def _read(self, name):
        return self.edits.get(name, lambda contents: contents)(files_in(POCKET)(name))


@pytest.fixture
def host():
    running = Host()
    yield running
    running.stop()


@pytest.fixture
def device(open_screen, host):
    return lambda: open_screen(at=host, reduced_motion="reduce")


def keep_score(screen, points):
    screen.tap(f"+{points}", f"Bank {points}")


@pytest.mark.thorough
def test_a_game_is_begun_online_and_finished_and_reviewed_in_flight_mode(device, host):
    phone, asked = device(), set()
    page = phone.page
    page.context.on("request", lambda request: asked.add(request.url))
    page.add_init_script(DUEL)
    phone.open()
    phone.sees("Rooms need a computer")
    expect(page.get_by_text("Zilch is ready for flight mode.")).to_be_visible(timeout=60_000)
    phone.look("pocket-home")
    phone.tap("Play", "Roll 6 dice")
    eventually(lambda: page.evaluate(IS_KEPT), seconds=60)
    host.stop()
    page.context.set_offline(True)
    page.reload()

    live = page.locator('.actions button[aria-disabled="false"]')
    next_tap = (
        live.filter(has_text="Bank").or_(live.filter(has_text="Roll 6 dice")).or_(phone.button("Review"))
    )
    for _ in range(100):
        label = next_tap.last.inner_text()
        next_tap.last.tap()
        if label.startswith("Review"):
            break
        expect(next_tap.filter(has_text=label)).to_have_count(0)
    phone.sees("Luck or skill?")
    expect(page.get_by_role("button", name="A move on")).to_be_visible()
    phone.look("pocket-review")
    assert [url for url in asked if not url.startswith((host.url, "data:"))] == []


@pytest.mark.thorough
def test_two_tabs_a_full_storage_an_update_and_a_backup_lose_nothing(device, host):
    phone = device()
    page = phone.page
    phone.open()
    page.get_by_label("Name of player 1").fill("Ada")
    phone.tap("Remove Biscuit", "Keep score", "Play")
    keep_score(phone, 250)
    phone.sees("Ada banked 250.")

    other = Screen(page.context.new_page(), host, None)
    other.page.goto(page.url)
    keep_score(other, 500)
    phone.sees("Ada banked 500.")
    other.page.close()

    eventually(lambda: page.evaluate(IS_KEPT), seconds=60)
    page.workers[0].evaluate("""() => {
      const put = (self.put = IDBObjectStore.prototype.put);
      IDBObjectStore.prototype.put = function (value, key) {
        if (key.startsWith('event/')) throw new DOMException('', 'QuotaExceededError');
        return put.call(this, value, key);
      };
    }""")
    keep_score(phone, 250)
    phone.sees("This device’s storage is full, so nothing was changed.")
    page.workers[0].evaluate("() => { IDBObjectStore.prototype.put = self.put; }")

    host.edits["index.html"] = lambda html: html.replace(b"<body>", b'<body id="newer">')
    host.edits["sw.js"] = lambda script: script.replace(
        b'"index.html",revision:"', b'"index.html",revision:"2'
    )
    page.evaluate("async () => { await (await navigator.serviceWorker.ready).update(); }")
    eventually(lambda: page.evaluate("async () => Boolean((await navigator.serviceWorker.ready).waiting)"))
    phone.tap("Bank 250")
    expect(page.locator(".scores")).to_contain_text("1,000")

    def opens_the_newer():
        page.goto("about:blank")
        page.wait_for_timeout(300)
        phone.open()
        return page.locator("#newer").count()

    eventually(opens_the_newer)
    expect(phone.button("Resume")).to_contain_text("1,000")

    phone.tap("History")
    with page.expect_download() as download:
        phone.tap("Back up")
    tablet = device()
    tablet.open("/history")
    for button, said in (("Import", "goes in by Restore."), ("Restore", "Restored 1 game.")):
        with tablet.page.expect_file_chooser() as chooser:
            tablet.tap(button)
        chooser.value.set_files(download.value.path())
        tablet.sees(said)
    tablet.sees("Ada: 1,000")
    tablet.look("pocket-history")
    tablet.page.get_by_role("button", name="Back", exact=True).tap()
    expect(tablet.page.get_by_label("Name of player 1")).to_have_value("Ada")


@pytest.mark.thorough
def test_the_first_screen_needs_no_engine_and_says_what_is_wrong(device, host):
    [runtime] = (str(file.relative_to(POCKET)) for file in POCKET.glob("engine-*/*.wasm"))
    host.edits[runtime] = lambda _: None
    phone = device()
    phone.page.add_init_script("navigator.standalone = false")
    phone.page.goto(host.url + '#rules={"opening":750}')
    phone.sees("Rules from a link")
    phone.tap("Close")
    phone.sees("Zilch could not start.")
    phone.tap("Add to your home screen")
    phone.sees("Safari may forget your games")
    phone.tap("Close", "Long", "Classic")
    phone.page.get_by_text("As other tables play").tap()
    phone.tap("Tavern")
    expect(phone.button("Long")).to_contain_text("4,000")

    phone.page.evaluate("localStorage.setItem('zilch.unfinished', '\"kept\"')")
    phone.page.reload()
    expect(phone.button("Resume your game")).to_be_visible()

    refusal = b"indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
    del host.edits[runtime]
    phone.page.route(
        "**/worker-*.js",
        lambda route: route.fulfill(
            body=refusal + (POCKET / route.request.url.removeprefix(host.url)).read_bytes(),
            content_type="text/javascript",
        ),
    )
    phone.page.reload()
    phone.tap("Play")
    expect(phone.page.locator(".problem")).to_contain_text("This browser will not store Zilch’s games")
    assert [error for error in phone.errors if not re.search("404|not be fetched|wasm", error)] == []
    phone.errors.clear()


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK and Xvfb are Linux's.")
def test_it_starts_and_keeps_a_roll_in_webkit(host, tmp_path):
    with webkit(shutil.which("WebKitWebDriver"), host, tmp_path) as (driver, visit, _):
        visit(host.url)
        driver.execute_script(DUEL)
        driver.refresh()
        tap(driver, "Play")
        tap(driver, "Roll")
        rolled = eventually(lambda: driver.execute_script(FACES))
        assert len(rolled) == 6
        driver.refresh()
        assert eventually(lambda: driver.execute_script(FACES)) == rolled
