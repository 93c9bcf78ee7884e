"""Views over real sockets."""

import asyncio
import json
import socket
import threading
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from zilch.cli.addresses import listen
from zilch.games import GAMES

from ..processes import serving
from ..waiting import eventually
from .party import Party, Phone


@pytest.fixture
def client(app, monkeypatch):
    def with_little_room(host, port):
        listener = listen(host, port)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        return listener

    monkeypatch.setattr("tests.processes.listen", with_little_room)
    with (
        serving(app) as port,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=30) as running,
    ):
        yield running


@pytest.fixture
def follow(client):
    def open_socket(phone, hello=None, **options):
        plain = socket.socket()
        plain.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8192)
        plain.connect(("127.0.0.1", client.base_url.port))
        address = f"ws://127.0.0.1:{client.base_url.port}/api/games/{phone.id}/live"
        opened = stack.enter_context(connect(address, sock=plain, close_timeout=0.1, **options))
        opened.send(json.dumps(hello or {"token": phone.token}))
        opened.recv(30)
        return opened

    with ExitStack() as stack:
        yield open_socket


def views_until(opened, is_last):
    heard = [json.loads(opened.recv(30))]
    while not is_last(heard[-1]):
        heard.append(json.loads(opened.recv(30)))
    return heard


def play_on(phone, moves):
    view = phone.view
    for _ in range(moves):
        view = phone.post("moves", seq=view["seq"], moves=view["legal"][-1:]).json()
    return view


@pytest.mark.parametrize("game", GAMES)
def test_each_socket_gets_its_own_view_through_moves_and_changes_to_the_table(client, follow, game):
    party = Party(client, "AÖC", game=game)
    sockets = {phone: follow(phone) for phone in party.phones.values()}
    for step in range(8):
        phone = party[party.host.view["turn"]]
        if step == 3:
            phone.post("react", kind="jeer").raise_for_status()
        else:
            phone.post("moves", seq=phone.view["seq"], moves=phone.view["legal"][:1]).raise_for_status()
        for phone, opened in sockets.items():
            stored = phone.view
            assert views_until(opened, lambda view, rev=stored["rev"]: view["rev"] >= rev)[-1] == stored


def test_the_tv_hears_of_a_move_and_a_reaction_while_a_phone_never_reads(client, follow):
    party = Party(client, "AB")
    follow(party["B"], max_queue=1)
    tv = follow(party.host, hello={"code": party.code.lower()})
    party.host.play("A roll")
    party["B"].post("react", kind="jeer")
    view = views_until(tv, lambda view: view["reactions"])[-1]
    assert view["seq"] == 1
    assert view["legal"] == []
    assert view["reactions"][0]["by"] == "B"


def test_a_removed_player_is_sent_nothing_more(client, follow):
    party = Party(client, "ABC")
    opened = follow(party["B"])
    party.host.post("seats", do="remove", name="B")
    party.host.play("A roll")
    heard = []
    with pytest.raises(ConnectionClosed, match="4403"):
        heard.extend(iter(lambda: json.loads(opened.recv(30)), None))
    assert [view for view in heard if view["seq"]] == []


def test_the_socket_of_a_deleted_game_is_closed(client, follow):
    host = Party(client, "A").host
    opened = follow(host)
    client.delete(f"/api/games/{host.id}", headers=host.headers)
    with pytest.raises(ConnectionClosed, match="4404"):
        views_until(opened, lambda _: False)


def test_a_socket_that_falls_behind_skips_ahead_in_order(client, follow, monkeypatch):
    monkeypatch.setattr("zilch.server.live.socket.SECONDS_TO_TAKE_A_VIEW", 600)
    host = Party(client, "A", target=10**6).host
    slow = follow(host, max_queue=1)
    last = play_on(host, 80)
    revs = [view["rev"] for view in views_until(slow, lambda view: view["seq"] == last["seq"])]
    assert revs == sorted(set(revs))
    assert len(revs) < 80


def test_a_phone_that_stops_reading_is_shown_as_away(app, client, follow, services, clock, monkeypatch):
    monkeypatch.setattr("zilch.server.live.socket.SECONDS_TO_TAKE_A_VIEW", 0.2)
    host = Party(client, "A", target=10**6).host
    follow(host, max_queue=1)
    app.state.wait(services.presence.count())
    play_on(host, 80)
    eventually(lambda: len(services.broadcaster) == 0, seconds=10)
    clock.time += 8
    app.state.wait(services.presence.count())
    assert host.seats("away") == {"A": ["away"]}


def test_nobody_sees_a_move_while_the_disk_is_busy_with_it(client, follow, store, monkeypatch):
    party, is_saving, disk_is_done = Party(client, "AB"), threading.Event(), threading.Event()
    opened, save = follow(party["B"]), store.save

    async def slowly(change):
        if change.events:
            is_saving.set()
            await asyncio.to_thread(disk_is_done.wait, 60)
        await save(change)

    monkeypatch.setattr(store, "save", slowly)
    asking = threading.Thread(target=party.host.play, args=["A roll"])
    asking.start()
    assert is_saving.wait(30)
    assert party["B"].view["seq"] == 0
    with pytest.raises(TimeoutError):  # noqa: PT012
        while json.loads(opened.recv(0.2))["seq"] == 0:
            pass
    disk_is_done.set()
    asking.join()
    assert views_until(opened, lambda view: view["seq"])[-1]["seq"] == 1


def test_an_open_socket_keeps_a_game_of_bots_awake(client, follow, clock):
    bots = [{"name": name, "bot": "cautious"} for name in "MN"]
    opened = follow(Phone(client, client.post("/api/games", json={"players": bots})))
    clock.time += 3600
    assert views_until(opened, lambda view: view["seq"])[-1]["seq"] == 1
