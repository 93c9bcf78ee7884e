"""The pocket edition in Chromium, beside a bare Pyodide. Run with .venv/bin/python, after check.py."""

import argparse
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Page, sync_playwright

ROOT = Path(__file__).parent.parent
sys.path += [str(ROOT), str(ROOT / "scripts")]
from environment import find_chromium  # noqa: E402

from tests.static_host import POCKET, SUB_PATH, files_in, static_host  # noqa: E402

BARE = {
    "bare/index.html": b"""<script>new Worker("worker.js", {type: "module"}).onmessage =
        () => { window.times = {ready: performance.now()}; }</script>""",
    "bare/worker.js": b'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage(0);',
}
# Notes when the first screen and the engine are there, and how long each request takes.
STOPWATCH = """
window.times = {}; window.requests = [];
new MutationObserver(() => {
  const buttons = [...document.querySelectorAll("button")].map((button) => button.textContent);
  if (buttons.some((text) => text.includes("Classic"))) times.screen ??= performance.now();
}).observe(document, {subtree: true, childList: true});
window.Worker = class extends Worker {
  asked = {};
  constructor(...how) {
    super(...how);
    this.addEventListener("message", ({data}) => {
      if (data.kind === "ready") times.ready = performance.now();
      const [path, began] = this.asked[data.id] ?? [];
      if (path) requests.push([path, data.status, performance.now() - began]);
    });
  }
  postMessage(question) {
    this.asked[question.id] = [question.path.split("?")[0], performance.now()];
    super.postMessage(question);
  }
};
"""
DUEL = """localStorage.setItem("zilch.setup", JSON.stringify({
  players: [{name: "Ada"}, {name: "Bo"}], coach: true, rules: {preset: "classic", target: 10000}}))"""


def read(name: str) -> bytes | None:
    if name.startswith("bare/"):
        return BARE.get(name) or (ROOT / "web/node_modules/pyodide" / name[5:]).read_bytes()
    return files_in(POCKET)(name)


def visit(browser: BrowserContext, address: str) -> tuple[Page, dict[str, float]]:
    page = browser.new_page()
    page.goto(address)
    deadline = time.monotonic() + 60
    while not (times := page.evaluate("window.times") or {}).get("ready"):
        assert time.monotonic() < deadline, "The engine did not start."
        page.wait_for_timeout(500)
    return page, times


def play(page: Page, taps: int) -> None:
    page.get_by_role("button", name="Play").first.click()
    for tap in range(taps):
        page.locator('.actions button[aria-disabled="false"]').first.wait_for()
        bank = page.locator('.actions button[aria-disabled="false"]', has_text="Bank")
        if bank.count():
            page.get_by_role("button", name="Coach").click()
            page.locator("dialog[open]").get_by_text("%").first.wait_for()
            page.keyboard.press("Escape")
        (bank if bank.count() and tap % 3 else page.locator(".actions button", has_text="Roll")).first.click()
        page.wait_for_timeout(100)


def report(page: Page, name: str, ending: str) -> None:
    times = [ms for path, status, ms in page.evaluate("requests") if path.endswith(ending) and status == 200]
    print(f"{name}: median {median(times):.0f} ms, worst {max(times):.0f} ms, of {len(times)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--taps", type=int, default=30)
    asked = parser.parse_args()
    with (
        static_host(read, compresses=True) as host,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as profile,
    ):
        address = f"http://127.0.0.1:{host.server_port}{SUB_PATH}"
        only_here = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=only_here
        )
        browser.add_init_script(STOPWATCH)
        page, _ = visit(browser, address)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        print(f"The first visit: {sum(size for _, size in host.sent) / 1e6:.1f} MB")
        page.close()
        visit(browser, address + "bare/index.html")[0].close()
        later: dict[str, list[float]] = {"the first screen": [], "the engine": [], "a bare Pyodide": []}
        for _ in range(asked.visits):
            page, ours = visit(browser, address)
            page.close()
            page, bare = visit(browser, address + "bare/index.html")
            page.close()
            for times, ms in zip(later.values(), (ours["screen"], ours["ready"], bare["ready"]), strict=True):
                times.append(ms)
        print("A later visit:", ", ".join(f"{name} {median(times):.0f} ms" for name, times in later.items()))
        if asked.taps:
            browser.add_init_script(DUEL)
            page, _ = visit(browser, address)
            play(page, asked.taps)
            report(page, "A move", "/moves")
            report(page, "A hint", "/hint")
