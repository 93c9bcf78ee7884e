"""Several servers on one database, and what an operator relies on."""

import asyncio
import json
import shutil
import signal
import subprocess

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from zilch.games import GAMES
from zilch.server.services import SECONDS_UNTIL_A_LOBBY_EXPIRES
from zilch.tables.cache import SECONDS_UNTIL_IDLE

from ..processes import served
from .party import Party, count_who_is_connected


def test_a_device_at_another_process_is_here_until_that_process_dies(client, other, clock, monkeypatch):
    party = Party(client, "AB")

    def after(seconds, *servers):
        clock.time += seconds
        for server, name in zip(servers, "AB", strict=False):
            server.get(f"/api/games/{party.host.id}?following=true", headers=party[name].headers)
            count_who_is_connected(server)
        return party.host.seats("away")["B"], party.host.view["rev"]

    _, rev = after(0, client, other)
    assert [after(5, client, other) for _ in range(4)] == [([], rev)] * 4
    with monkeypatch.context() as dead:
        dead.setattr(other.app.state.services.store.followers, "report", lambda *_: asyncio.sleep(0))
        after(4, client)
        assert after(4, client) == (["away"], rev + 1)
    after(0, client, other)
    for _ in range(2):
        after(4, client)
        count_who_is_connected(other)
    assert party.host.seats("away") == {"A": [], "B": ["away"]}


def test_idle_tables_leave_memory_and_only_abandoned_lobbies_expire(client, services, clock):
    abandoned, started, lively = (Party(client, "AB", start=start) for start in (False, True, False))
    clock.time += SECONDS_UNTIL_A_LOBBY_EXPIRES + SECONDS_UNTIL_IDLE
    lively.join("C")
    client.portal.call(services.tidy_up)
    assert "zilch_games_in_memory 1.0" in client.get("/metrics").text
    answers = [client.get(f"/api/rooms/{party.code}") for party in (abandoned, started, lively)]
    assert [answer.status_code for answer in answers] == [404, 200, 200]


def test_security_headers(client):
    page, view = client.get("/"), client.get("https://testserver/api/games/none")
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert "strict-transport-security" not in page.headers
    assert view.headers["strict-transport-security"].startswith("max-age=")
    assert view.headers["cache-control"] == "no-store"
    assert view.headers["x-content-type-options"] == "nosniff"


def test_behind_a_proxy_from_start_to_graceful_stop():
    options = ["--port", 0, "--no-browser", "--public-url", "https://Dice.example.org/", "--log-requests"]
    proxied = {
        "Host": "dice.example.org",
        "Origin": "https://dice.example.org",
        "X-Forwarded-For": "192.0.2.7",
    }
    with (
        served(*options, stderr=subprocess.PIPE) as (server, address),
        httpx.Client(base_url=address, headers=proxied, trust_env=False) as client,
    ):
        assert client.get("/api/addresses").json() == ["https://dice.example.org"]
        party = Party(client, "AB")
        with connect(f"{address.replace('http', 'ws')}/api/games/{party.host.id}/live", proxy=None) as socket:
            socket.send(json.dumps({"token": party.host.token}))
            socket.recv(30)
            metrics = client.get("/metrics").text
            server.send_signal(signal.SIGTERM)
            with pytest.raises(ConnectionClosed, match="1012"):
                list(iter(lambda: socket.recv(30), None))
        log = server.communicate(timeout=30)[1]
    assert server.returncode == 0
    assert "zilch_sockets 1.0" in metrics
    joined = {"route": "/api/rooms/{code}/join", "status": 200, "client": "192.0.2.7"}
    assert any(joined.items() <= json.loads(line).items() for line in log.splitlines())
    assert not [secret for secret in (party.host.token, party.code) if secret in log + metrics]


def test_an_untrusted_proxy_is_not_believed():
    options = ["--port", 0, "--no-browser", "--trust-proxy", "10.0.0.0/8", "--log-requests"]
    with served(*options, stderr=subprocess.PIPE) as (server, address):
        httpx.get(f"{address}/healthz", headers={"X-Forwarded-For": "192.0.2.7"}, trust_env=False)
        assert json.loads(server.stderr.readline())["client"] == "127.0.0.1"


@pytest.mark.parametrize(
    ("option", "value", "told"),
    [
        ("--public-url", "dice.example.org", "https://dice.example.org"),
        ("--public-url", "https://example.org/dice", "without a path"),
        ("--trust-proxy", "*", "10.0.0.0/8"),
        ("--db", "mysql://localhost/games", "postgresql://"),
        ("--db", "postgresql://zilch:hunter2@/games?host=/nowhere", "cannot be used"),
    ],
)
def test_a_bad_option_is_refused(command, option, value, told):
    refusal = command("serve", "--host", "127.0.0.1", "--port", 0, "--no-browser", option, value).refusal
    assert told in refusal
    assert "hunter2" not in refusal


@pytest.mark.parametrize("game", GAMES)
def test_a_move_is_answered_with_what_another_process_reads_from_the_database(client, other, game):
    party = Party(client, "AB", game=game)
    for _ in range(8):
        phone = party[party.host.view["turn"]]
        answer = phone.post("moves", seq=phone.view["seq"], moves=phone.view["legal"][:1]).json()
        assert answer == other.get(f"/api/games/{phone.id}", headers=phone.headers).json()


def test_without_its_data_folder_the_server_plays_nothing_and_says_so(client, home):
    host = Party(client, "A").host
    shutil.move(home, home.with_name("moved"))
    refused = host.post("moves", seq=0, moves=[{"by": "A", "do": "roll"}])
    assert refused.status_code == client.get("/healthz").status_code == 503
    assert "nothing was changed" in refused.json()["detail"]
    shutil.move(home.with_name("moved"), home)
    assert host.view["seq"] == 0
    assert client.get("/healthz").status_code == 200
