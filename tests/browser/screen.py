"""One device's browser, driven as a player would drive it."""

import re

from playwright.sync_api import expect

from zilch.core.records import Team

from ..rigging import ROOT, Rigged, moves, players_from

HOST = "game-night.test"
KEY = "the-owners-key"
PHONE, SIDEWAYS, TABLET, TV = (360, 640), (640, 360), (768, 1024), (1920, 1080)
SIZES = {"phone": PHONE, "tablet": TABLET, "tv": TV}

_SETTLE = """document.getAnimations().every(({effect, playState}) =>
  playState !== 'running' || effect.getTiming().iterations > 1 || !effect.target.checkVisibility())"""
_AXE = """axe.run({resultTypes: ['violations']})
  .then(r => r.violations.map(v => `${v.id}: ${v.nodes.map(n => n.html + n.failureSummary)}`))"""
_SMALL = """[...document.querySelectorAll('button, input, select')]
  .filter(c => c.offsetWidth && Math.min(c.offsetWidth, c.offsetHeight) < 44).map(c => c.outerHTML)"""
_OUTSIDE = """[...document.querySelectorAll(
    '.table button, .place, .scores li, .need, .hint, .statuses, .news p')]
  .filter(e => !e.closest('dialog')).filter(e => {
    const box = e.getBoundingClientRect();
    const limit = (e.closest('.tray') ?? document.body).getBoundingClientRect();
    return box.width && (box.top < limit.top || box.left < limit.left || box.right > limit.right
      || box.bottom > Math.min(limit.bottom, innerHeight));
  }).map(e => e.outerHTML)"""


class Screen:
    def __init__(self, page, site, screenshots):
        self.page = page
        self.site = site
        self.errors = []
        self._screenshots = screenshots
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def open(self, path="/"):
        self.page.goto(self.site.address(path))

    def sit_down(
        self,
        players=("Ada", "Bo"),
        script="",
        teams=None,
        hints=False,
        dice_names=(),
        real_dice=False,
        game="zilch",
        **rules,
    ):
        """Opens a game in which `script` has been played. A player is a name, or `name:bot`."""
        seats = players_from(players)
        sides = [Team(name=name, players=members) for name, members in (teams or {}).items()]
        settings = {"rules": rules, "teams": sides, "real_dice": real_dice, "dice_names": dice_names}
        game_id = self.site.create(game=game, players=seats, **settings).id
        self.rig(game_id, script)
        if not hints:
            seen = '["roll", "zilch", "hot", "keep", "risk", "change", "final"]'
            self.page.add_init_script(f"localStorage.setItem('zilch.hints', '{seen}')")
        self.open(f"/game/{game_id}#key={KEY}")
        expect(self.page.get_by_role("main")).to_be_visible()

    def rig(self, game_id, script):
        self.site.as_host(game_id, Rigged(moves=moves(script)))

    @property
    def view(self):
        """What the server holds for the game on this screen."""
        self.page.wait_for_url("**/game/*")
        self.site.use_storage_of(self.page.context)
        return self.site.view(self.page.url.rpartition("/")[2])

    def button(self, name):
        """The one in the open dialog, or on the page if no dialog is open."""
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return within.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def tap(self, *names):
        for name in names:
            self.button(name).tap()

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def was_refused(self, status, times=1):
        """The console reports each refusal that comes over HTTP."""
        reports = [error for error in self.errors if f"status of {status}" in error]
        assert len(reports) == (0 if self.site.is_pocket else times)
        self.errors[:] = [error for error in self.errors if error not in reports]

    def look(self, name):
        """Checks this screen for what every screen must be."""
        page, size = self.page, self.page.viewport_size
        expect(page.locator(".shielded, .warming")).to_have_count(0)
        page.wait_for_function(f"() => document.fonts.status === 'loaded' && {_SETTLE}")
        self.photograph(name)
        if not page.evaluate("'axe' in window"):
            page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text())
        assert (violations := page.evaluate(_AXE)) == [], violations
        assert page.evaluate(_SMALL) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        if page.locator(".table").count():
            assert page.evaluate("document.documentElement.scrollHeight") <= size["height"]
            assert page.evaluate(_OUTSIDE) == []

    def prints_on_one_page(self, name):
        for paper in ("A4", "Letter"):
            path = self._screenshots and f"{self._screenshots}/{paper}-{name}.pdf"
            assert len(re.findall(rb"/Type\s*/Page\b", self.page.pdf(format=paper, path=path))) == 1

    def photograph(self, name):
        if self._screenshots:
            self.page.screenshot(path=f"{self._screenshots}/{self.page.viewport_size['width']}-{name}.png")
