"""Input past a limit is refused by a process whose memory is capped."""

import json
import resource
import subprocess

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from ..processes import ZILCH

MEGABYTE = 10**6
OPENING = b'{"players": ["A", "B"], "moves": ['
FILES = {
    "wrong moves": lambda: OPENING + b"0," * (4 * MEGABYTE) + b"0]}",
    "empty moves": lambda: OPENING + b"{}," * (3 * MEGABYTE) + b"{}]}",
    "one long roll": lambda: (
        OPENING + b'{"by": "A", "do": "roll", "dice": [' + b"0," * (4 * MEGABYTE) + b"0]}]}"
    ),
    "teams": lambda: json.dumps({"players": ["A"], "teams": [dict.fromkeys(range(900), 0)] * 1000}).encode(),
    "nesting": lambda: b"[" * (9 * MEGABYTE),
    "players": lambda: json.dumps({"players": list(map(str, range(MEGABYTE)))}).encode(),
    "wrong players": lambda: json.dumps({"players": [0] * 3 * MEGABYTE}).encode(),
    "keys": lambda: json.dumps(dict.fromkeys(range(MEGABYTE // 2), 0)).encode(),
    "rules": lambda: json.dumps({"players": ["A"], "rules": dict.fromkeys(range(MEGABYTE // 2), 0)}).encode(),
    "a name": lambda: json.dumps({"players": ["x" * 9 * MEGABYTE]}).encode(),
    "a number": lambda: b'{"players": ["A"], "rules": {"target": ' + b"9" * MEGABYTE + b"}}",
}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_DATA, (700 * MEGABYTE, 700 * MEGABYTE))


@pytest.mark.parametrize(
    "arguments",
    [["replay", "/dev/zero"], ["rules", "--rules", "/dev/zero"], ["score", "1" * 100_000]],
    ids=["record", "rule file", "dice"],
)
def test_the_command_line(arguments):
    done = subprocess.run([*ZILCH, *arguments], preexec_fn=cap_memory, capture_output=True, timeout=60)
    assert done.returncode == 2
    assert done.stderr.count(b"\n") == 1


@pytest.mark.thorough
def test_the_server(servers, tmp_path):
    servers.start(0, tmp_path / "games.db", preexec_fn=cap_memory)
    address = servers.addresses[0]
    with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
        for path, megabytes in (("/api/games", 1), ("/api/import", 20)):
            assert client.post(path, content=(bytes(MEGABYTE) for _ in range(megabytes))).status_code == 413
        for name, file in FILES.items():
            refused = client.post("/api/import", content=file())
            assert refused.status_code == 422, name
            assert len(refused.text) < 400, name
        long_name = FILES["a name"]()
        # Together they would pass the cap, if a refused file stayed in memory.
        assert {client.post("/api/import", content=long_name).status_code for _ in range(30)} == {422}
        players = [{"name": f"P{seat}"} for seat in range(13)]
        for game in (
            {"players": players},
            {"players": [{"name": "x" * 25}]},
            {"players": players[:2], "rules": {"target": 1_000_001}},
        ):
            assert client.post("/api/games", json=game).status_code == 422
        with connect(f"{address.replace('http', 'ws')}/api/games/x/live", proxy=None) as socket:
            socket.send("x" * 65 * 1024)
            with pytest.raises(ConnectionClosed, match="1009"):
                socket.recv(30)
        assert client.get("/healthz").status_code == 200
