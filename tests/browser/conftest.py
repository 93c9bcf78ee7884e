import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from ..rigging import ROOT
from .pocket_site import PocketSite
from .screen import HOST, PHONE, Screen
from .site import ServerSite

sys.path.append(str(ROOT / "scripts"))
from environment import find_chromium

expect.set_options(timeout=20_000)


# Playwright holds the thread's event loop, which the tests outside this folder need.
@pytest.fixture(scope="package")
def browser():
    chromium = find_chromium()
    assert chromium, "The browser tests need Chromium; scripts/check.py installs it."
    # Under this name the page is no secure context, as on a phone; no other name resolves.
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[rules, "--no-proxy-server"])


def pytest_generate_tests(metafunc):
    """Starting Python in a browser takes seconds, so only --thorough runs all tests on both editions."""
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    in_pocket = "both_editions" in marks or (
        metafunc.config.getoption("--thorough") and "server" not in marks
    )
    if in_pocket and "site" in metafunc.fixturenames and "host" not in metafunc.fixturenames:
        metafunc.parametrize("site", ["server", "pocket"], indirect=True)


@pytest.fixture
def site(request, dice, clock):
    is_pocket = getattr(request, "param", None) == "pocket"
    served = (
        PocketSite(dice, clock) if is_pocket else ServerSite(request.getfixturevalue("store"), dice, clock)
    )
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
        site.admit(context)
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
