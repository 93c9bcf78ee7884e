import json
import stat
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
import pytest

from zilch.cli.addresses import listen
from zilch.cli.running_server import Remembered

from ..processes import ZILCH, served
from ..rigging import moves
from ..waiting import eventually

ANY_PORT = ("--port", 0, "--no-browser")


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """The addresses that a stand-in browser was asked to open."""
    log, browser = tmp_path / "opened.txt", tmp_path / "browser.py"
    log.touch()
    browser.write_text(f"import sys; print(sys.argv[1], file=open({str(log)!r}, 'a'))")
    monkeypatch.setenv("BROWSER", f"{sys.executable} {browser} %s")
    return lambda: log.read_text().split()


@pytest.mark.thorough
def test_a_killed_server_loses_nothing_and_its_bots_carry_on():
    with served(*ANY_PORT) as (_, address), httpx.Client(base_url=address, trust_env=False) as http:
        # Under these rules no first roll is a zilch, so the kill comes in mid-turn.
        game = {"rules": {"nothing": 500}, "players": [{"name": "A"}]}
        people = http.post("/api/games", json=game).json()
        http.headers["Authorization"] = bearer = f"Bearer {people['token']}"
        before = http.post(
            f"/api/games/{people['id']}/moves", json={"seq": 0, "moves": moves("A roll")}
        ).json()
        bots = http.post("/api/games", json={"players": [{"name": "B", "bot": "rookie"}]}).json()
    with served(*ANY_PORT) as (_, address), httpx.Client(base_url=address, trust_env=False) as http:
        http.headers["Authorization"] = bearer
        assert http.get(f"/api/games/{people['id']}").json() == before
        seq = http.get(f"/api/games/{bots['id']}").json()["seq"]
        eventually(lambda: http.get(f"/api/games/{bots['id']}").json()["seq"] > seq)


def test_it_steps_round_a_stranger_remembers_its_port_and_is_reused(home, opened):
    with listen("127.0.0.1", 0) as stranger:
        taken = stranger.getsockname()[1]
        Remembered(taken, "127.0.0.1", taken).save()
        with served() as (_, address):
            link = f"{address}/#key={(home / 'owner.key').read_text()}"
            assert eventually(opened) == [link]
            again = subprocess.run(ZILCH, capture_output=True, text=True, timeout=60, check=True)
            assert again.stdout == f"Zilch is already running at {address}\n"
            assert opened() == [link, link]
        asked, _ = stranger.accept()
        with asked:
            assert link.partition("key=")[2].encode() not in asked.recv(4096)
    assert json.loads((home / "server.json").read_text())["port"] == urlsplit(address).port != taken
    assert stat.S_IMODE((home / "owner.key").stat().st_mode) == 0o600


def test_a_given_port_is_served_or_refused(command):
    with served(*ANY_PORT) as (_, address):
        outcome = command("serve", "--host", "127.0.0.1", "--port", urlsplit(address).port, "--no-browser")
    assert "is taken" in outcome.refusal
