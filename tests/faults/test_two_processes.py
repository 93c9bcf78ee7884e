import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.sync.client import connect


@pytest.fixture
def pair(servers, postgres):
    database = postgres.new_database()
    for place in (0, 1):
        servers.start(place, database)
    return servers


def follow(servers, place, made):
    address = servers.addresses[place].replace("http", "ws")
    return connect(f"{address}/api/games/{made['id']}/live", proxy=None)


@pytest.mark.thorough
def test_one_of_many_racing_requests_wins_and_both_processes_show_it(pair):
    made = pair.ask(0, "/api/games", {"players": [{"name": "A"}, {"name": "B"}]}).json()
    path, token = f"/api/games/{made['id']}", made["token"]
    with follow(pair, 0, made) as first, follow(pair, 1, made) as second, ThreadPoolExecutor(16) as threads:
        for socket in (first, second):
            socket.send(json.dumps({"token": token}))
            view = json.loads(socket.recv(30))
        for seq in range(10):
            body = {"seq": seq, "moves": view["legal"][-1:]}
            asked = [threads.submit(pair.ask, place % 2, f"{path}/moves", body, token) for place in range(16)]
            assert sorted(one.result().status_code for one in asked) == [200, *[409] * 15]
            view = json.loads(first.recv(30))
            assert view["seq"] == seq + 1
            assert json.loads(second.recv(30)) == view


@pytest.mark.thorough
def test_clocks_and_bots_carry_on_once_when_their_process_dies(pair):
    players = [{"name": "A"}, {"name": "M", "bot": "cautious"}]
    made = pair.ask(0, "/api/games", {"players": players, "rules": {"turn_seconds": 5}}).json()
    pair.kill(0)
    with follow(pair, 1, made) as socket:
        socket.send(json.dumps({"token": made["token"]}))
        while json.loads(socket.recv(30))["seq"] < 2:
            pass
    moves = pair.ask(1, f"/api/games/{made['id']}/record", token=made["token"]).json()["moves"]
    assert [(move["by"], move["do"]) for move in moves[:2]] == [("A", "timeout"), ("M", "roll")]
