"""Today's Chromium with the features taken away that a TV's Chromium 87 lacks."""

import re

import pytest
from playwright.sync_api import expect

from zilch.server.pages import CLIENT
from zilch.tables.commands.lobby import Start

from ..static_host import POCKET
from ..waiting import eventually
from .screen import TV

# Each of these gets an x in front, so that the browser no longer knows it.
NEWER_CSS = (
    r"(?<=\d)(?:[dsl]v[hw]|cq[a-z]+)\b|(?<=:)(?:has|is|where)(?=\()|(?<=@)(?:container|layer|property)"
    r"|(?<=[{;(])(?:container-type|aspect-ratio|translate|rotate|scale)(?=:)|color-mix(?=\()"
)
OLDER_SCRIPTS = """
for (const name of ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced', 'with'])
  delete Array.prototype[name];
delete String.prototype.at;
delete Object.hasOwn;
delete AbortSignal.timeout;
delete AbortSignal.any;
delete window.structuredClone;
"""
MEASURE = """['.table', '.tray', '.place', '.scores', '.tv-panel'].flatMap(selector => {
  const {x, y, width, height} = document.querySelector(selector).getBoundingClientRect();
  return [x, y, width, height].map(Math.round);
})"""


def take_away(screen, css):
    def older_sheet(route):
        sheet = (
            (POCKET if screen.site.is_pocket else CLIENT) / "assets" / route.request.url.rpartition("/")[2]
        )
        route.fulfill(body=re.sub(css, r"x\g<0>", sheet.read_text()), content_type="text/css")

    screen.page.route("**/*.css", older_sheet)
    screen.page.add_init_script(f"""{OLDER_SCRIPTS}
      const supports = CSS.supports, older = text => text.replace(/{css}/g, 'x$&');
      CSS.supports = (name, value) => supports(older(value ? `(${{name}}:${{value}})` : name));""")


@pytest.mark.server
def test_an_old_tv_shows_what_a_new_one_does(open_screen, site):
    new, old = (open_screen(TV, reduced_motion="reduce") for _ in range(2))
    take_away(old, NEWER_CSS)
    game_id, _, code = site.open_room(["Ada", "Bo"])
    site.as_host(game_id, Start())
    for tv in (new, old):
        tv.open(f"/tv/{code}")
    new.rig(game_id, "Ada roll 115234")
    for tv in (new, old):
        expect(tv.page.locator(".dice[data-status=open] .place")).to_have_count(6)
        tv.page.wait_for_function("() => document.fonts.status === 'loaded'")
    old.photograph("old-tv")
    assert not old.page.evaluate("CSS.supports('width', '1cqw')")
    eventually(lambda: old.page.evaluate(MEASURE) == new.page.evaluate(MEASURE), 20)
    expect(old.page.get_by_text("too old")).to_be_hidden()


def test_an_older_browser_is_told_even_if_it_cannot_read_the_script(open_screen):
    tv = open_screen(TV)
    take_away(tv, rf"{NEWER_CSS}|inset(?=:)")
    tv.page.route("**/*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    tv.open("/tv")
    tv.sees("This browser is too old for Zilch")
    tv.photograph("too-old")
