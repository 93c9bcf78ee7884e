import sys
import threading
import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from zilch.server.app import create_app
from zilch.tables.tables import Tables

from ..processes import serving
from ..rigging import ROOT
from .screen import HOST, KEY, PHONE, Screen

sys.path.append(str(ROOT / "scripts"))
from environment import find_chromium

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    chromium = find_chromium()
    assert chromium, "The browser tests need Chromium; scripts/check.py installs it."
    # Under this name the page is no secure context, as on a phone; no other name resolves.
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[rules, "--no-proxy-server"])


class Site:
    """A server in this process, with loaded dice, and a clock that stands still unless `runs` is set."""

    def __init__(self, store, dice, clock):
        self.runs = False
        self.dice = dice
        self.clock = clock
        self._new_tables = lambda: Tables(store, dice.at_table, self._now)
        self._running = ExitStack()
        self._last_look = time.monotonic()
        self._lock = threading.Lock()

    def _now(self):
        with self._lock:
            passed, self._last_look = time.monotonic() - self._last_look, time.monotonic()
            self.clock.time += passed * self.runs
            return self.clock.time

    def start(self, port=0):
        self.tables = self._new_tables()
        self.port = self._running.enter_context(serving(create_app(self.tables, KEY), port))
        self.url = f"http://{HOST}:{self.port}"

    def stop(self):
        self._running.close()

    def let_pass(self, seconds):
        with self._lock:
            self.clock.time += seconds
        for game_id in self.tables.store.due_games(self._now()):
            self.tables.advance(game_id)


@pytest.fixture
def site(store, dice, clock):
    served = Site(store, dice, clock)
    served.start()
    yield served
    served.stop()


@pytest.fixture
def open_screen(browser, site, request):
    screens = []

    def open_one(size=PHONE, at=site, **options):
        width, height = size
        folder = request.config.getoption("--screenshots")
        context = browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=True,
            device_scale_factor=2 if folder and width < 700 else 1,
            **options,
        )
        context.set_default_timeout(20_000)
        screens.append(Screen(context.new_page(), at, folder))
        return screens[-1]

    yield open_one
    for screen in screens:
        screen.page.context.close()
    assert [error for screen in screens for error in screen.errors] == []


@pytest.fixture
def phone(open_screen):
    return open_screen(PHONE, reduced_motion="reduce")
