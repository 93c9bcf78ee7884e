"""Views over real sockets, which take a path of their own past the middleware."""

import gc
import json
import socket
import threading
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from zilch.games import GAMES
from zilch.server.app import create_app
from zilch.server.sockets import QuickSockets, text_frame

from ..processes import serving
from .party import Party


@pytest.fixture
def client(tables):
    with (
        serving(create_app(tables, "key")) as port,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=30) as running,
    ):
        yield running


@pytest.fixture
def follow(client):
    def open_socket(phone, **options):
        address = f"ws://127.0.0.1:{client.base_url.port}/api/games/{phone.id}/live"
        opened = stack.enter_context(connect(address, proxy=None, **options))
        opened.send(json.dumps({"token": phone.token}))
        opened.recv(30)
        return opened

    with ExitStack() as stack:
        yield open_socket


@pytest.fixture
def sent_at_once(monkeypatch):
    """Whether each view could go without a task."""
    outcomes, send_now = [], QuickSockets._send_now

    def noting(self, text):
        outcomes.append(send_now(self, text))
        return outcomes[-1]

    monkeypatch.setattr(QuickSockets, "_send_now", noting)
    return outcomes


def settled(phone, opened):
    """The socket's view, once it is of the `rev` that is stored; and what a request gives."""
    view = json.loads(opened.recv(30))
    while view["rev"] < (stored := phone.view)["rev"]:
        view = json.loads(opened.recv(30))
    return view, stored


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_frame_is_what_the_library_would_write(size):
    assert text_frame(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)


@pytest.mark.parametrize("game", GAMES)
def test_each_socket_gets_its_own_view_through_moves_and_changes_to_the_table(
    client, follow, sent_at_once, game
):
    party = Party(client, "AÖC", game=game)
    sockets = {phone: follow(phone) for phone in party.phones.values()}
    for step in range(8):
        phone = party[party.host.view["turn"]]
        if step == 3:
            phone.post("react", kind="jeer").raise_for_status()
        else:
            phone.post("moves", seq=phone.view["seq"], moves=phone.view["legal"][:1]).raise_for_status()
        for sent, stored in (settled(*one) for one in sockets.items()):
            assert sent == stored
    assert any(sent_at_once)


def test_connections_leave_nothing_for_the_garbage_collector(client, follow):
    def visit(times):
        for _ in range(times):
            with follow(host):
                host.post("moves", seq=host.view["seq"], moves=host.view["legal"][-1:])

    host = Party(client, "A", target=10**6).host
    visit(1)
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        visit(10)
        gc.collect()
        kinds = {type(garbage).__name__ for garbage in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert kinds & {"TidyHttp", "RequestResponseCycle", "QuickSockets", "WebSocket", "Follower"} == set()


def test_a_removed_player_is_sent_nothing_more(client, follow):
    party = Party(client, "ABC")
    opened = follow(party["B"])
    party.host.post("seats", do="remove", name="B")
    party.host.play("A roll")
    heard = []
    with pytest.raises(ConnectionClosed, match="4403"):
        heard.extend(iter(lambda: json.loads(opened.recv(30)), None))
    assert [view for view in heard if view["seq"]] == []


def test_a_socket_that_falls_behind_skips_ahead_in_order(client, follow, sent_at_once, monkeypatch):
    made = QuickSockets.connection_made

    def with_little_room(self, transport):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        made(self, transport)

    monkeypatch.setattr(QuickSockets, "connection_made", with_little_room)
    host = Party(client, "A", target=10**6).host
    slow, view = follow(host, max_queue=1), host.view
    while sent_at_once.count(False) < 1 or view["seq"] % 50:
        assert view["seq"] < 2000, "It never fell behind."
        view = host.post("moves", seq=view["seq"], moves=view["legal"][-1:]).json()
    for _ in range(5):
        view = host.post("moves", seq=view["seq"], moves=view["legal"][-1:]).json()
    heard = [json.loads(slow.recv(30))]
    while heard[-1]["seq"] < view["seq"]:
        heard.append(json.loads(slow.recv(30)))
    revs = [one["rev"] for one in heard]
    assert (revs == sorted(set(revs)), len({one["seq"] for one in heard}) < view["seq"]) == (True, True)


def test_a_slow_disk_holds_up_the_answer_but_not_the_sockets(client, follow, monkeypatch, home):
    party, disk_is_done, answers = Party(client, "AB"), threading.Event(), []
    opened = follow(party["B"])
    monkeypatch.setattr("zilch.storage.sqlite._sync_data", lambda _: disk_is_done.wait(60))
    asking = threading.Thread(target=lambda: answers.append(party.host.play("A roll")))
    asking.start()
    while json.loads(opened.recv(30))["seq"] == 0:
        pass
    asking.join(0.2)
    answered_early = list(answers)
    disk_is_done.set()
    asking.join()
    assert (answered_early, answers[0].status_code) == ([], 200)
