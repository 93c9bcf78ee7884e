"""Tables run where there is no server: with no thread, no database and no web framework."""

import subprocess
import sys

from ..rigging import ROOT

GAME = """
import sys, threading

def refuse(_thread):
    raise AssertionError("A thread was started.")

threading.Thread.start = refuse

from zilch.pocket.key_values import InMemory
from zilch.pocket.store import KeyValueStore
from zilch.api import ROUTES
from zilch.tables.service import Tables
from tests.rigging import Clock
from tests.tables.seated import Alarms, AtOnce, Seated

tables = Tables(KeyValueStore(InMemory()), Alarms(), AtOnce(), Clock())
table = Seated(tables, ["P:perfect", "M:cautious"], target=500)
assert any(table.wait(60).over for _ in range(100))
print(table.sheet.names, {"sqlalchemy", "sqlite3", "fastapi", "starlette", "numba"} & set(sys.modules))
"""


def test_a_whole_game_is_played_without_any():
    done = subprocess.run([sys.executable, "-c", GAME], cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.stdout.strip() == "('P', 'M') set()", done.stderr
