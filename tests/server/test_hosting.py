"""Several servers on one database, and what an operator relies on."""

import json
import signal
import subprocess
from contextlib import closing

import httpx
import pytest
from fastapi.testclient import TestClient
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from zilch.games import GAMES
from zilch.server.app import create_app
from zilch.storage.store import Store
from zilch.tables.ledger import SECONDS_UNTIL_IDLE
from zilch.tables.rooms import SECONDS_UNTIL_A_LOBBY_EXPIRES, expire_lobbies
from zilch.tables.tables import Tables

from ..processes import served
from .party import Party


def test_a_device_at_another_process_is_here_until_that_process_dies(client, database, clock):
    party = Party(client, "AB")
    with closing(Store(database)) as store:
        other = TestClient(create_app(Tables(store, now=clock), "key"))

        def after(seconds, *servers):
            clock.time += seconds
            for server, name in zip(servers, "AB", strict=False):
                server.get(f"/api/games/{party.host.id}?following=true", headers=party[name].headers)
                server.app.state.presence.call_the_roll()
            return party.host.seats("away")["B"], party.host.view["rev"]

        _, rev = after(0, client, other)
        assert [after(5, client, other) for _ in range(4)] == [([], rev)] * 4
        after(4, client)
        assert after(4, client) == (["away"], rev + 1)
        after(0, client, other)
        for _ in range(2):
            after(4, client)
            other.app.state.presence.call_the_roll()
        assert party.host.seats("away") == {"A": [], "B": ["away"]}


def test_idle_tables_leave_memory_and_only_abandoned_lobbies_expire(client, tables, clock):
    abandoned, started, lively = (Party(client, "AB", start=start) for start in (False, True, False))
    clock.time += SECONDS_UNTIL_A_LOBBY_EXPIRES + SECONDS_UNTIL_IDLE
    lively.join("C")
    tables.ledger.forget_idle()
    assert "zilch_games_in_memory 1.0" in client.get("/metrics").text
    expire_lobbies(tables)
    answers = [client.get(f"/api/rooms/{party.code}") for party in (abandoned, started, lively)]
    assert [answer.status_code for answer in answers] == [404, 200, 200]


def test_security_headers(client):
    page, view = client.get("/"), client.get("https://testserver/api/games/none")
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert "strict-transport-security" not in page.headers
    assert view.headers["strict-transport-security"].startswith("max-age=")
    assert (view.headers["cache-control"], view.headers["x-content-type-options"]) == ("no-store", "nosniff")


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
    assert (server.returncode, "zilch_sockets 1.0" in metrics) == (0, True)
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
    assert (told in refusal, "hunter2" in refusal) == (True, False)


@pytest.mark.parametrize("game", GAMES)
def test_a_move_played_from_memory_shows_what_the_database_shows(client, database, clock, game):
    party = Party(client, "AB", game=game)
    with closing(Store(database)) as store:
        other = TestClient(create_app(Tables(store, now=clock), "key"))
        for _ in range(8):
            phone = party[party.host.view["turn"]]
            answer = phone.post("moves", seq=phone.view["seq"], moves=phone.view["legal"][:1]).json()
            stored = other.get(f"/api/games/{phone.id}", headers=phone.headers).json()
            assert answer == stored
