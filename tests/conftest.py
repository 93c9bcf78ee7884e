import inspect
import io
import json
import os
import shutil
import tempfile
from contextlib import closing
from dataclasses import dataclass

# Hypothesis trips over a NumPy that a solver's thread is halfway through importing.
import numpy  # noqa: F401
import pytest
from hypothesis import HealthCheck, settings

from zilch.cli.main import run
from zilch.pocket.key_values import InMemory
from zilch.pocket.store import KeyValueStore
from zilch.storage.store import SqlStore
from zilch.tables.service import Tables

from .databases import Postgres
from .rigging import Clock, LoadedDice
from .selection import deal_out, leave_out_the_long_ones
from .tables.seated import Alarms, AtOnce

_SPARE_HOME = pytest.StashKey()
_SEEDED = {
    "derandomize": True,
    "deadline": None,
    "database": None,
    "suppress_health_check": list(HealthCheck),
}
settings.register_profile("quick", max_examples=20, **_SEEDED)
settings.register_profile("thorough", max_examples=2000, **_SEEDED)


def pytest_addoption(parser):
    parser.addoption(
        "--thorough", action="store_true", help="Run the long tests too, and every test in full."
    )
    parser.addoption("--postgres", action="store_true", help="Run the server's tests on PostgreSQL.")
    parser.addoption("--screenshots", metavar="DIR", help="Save every screen that the browser tests look at.")


def pytest_configure(config):
    settings.load_profile("thorough" if config.getoption("--thorough") else "quick")
    # A solve that outlives its test must not write to the real data folder.
    os.environ["ZILCH_HOME"] = config.stash[_SPARE_HOME] = tempfile.mkdtemp()


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--thorough"):
        leave_out_the_long_ones(config, items)
    deal_out(items, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")))


def pytest_unconfigure(config):
    shutil.rmtree(config.stash[_SPARE_HOME], ignore_errors=True)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ZILCH_HOME", str(tmp_path / "home"))
    # A slow machine must not add lines of progress to what a test reads.
    monkeypatch.setattr("zilch.strategy.simulator.progress.QUIET_SECONDS", 3600)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_long_solves(request, monkeypatch):
    """A table's exact solve would go on behind the next tests, for minutes."""
    if not request.node.get_closest_marker("long_solves"):
        monkeypatch.setattr("zilch.strategy.solver.background._better", lambda _estimate: None)


def pytest_generate_tests(metafunc):
    if "database" in metafunc.fixturenames and metafunc.definition.path.parent.name == "storage":
        metafunc.parametrize("database", ["sqlite", "postgres"], indirect=True)


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def every_store(request):
    """A test that uses this runs with each kind of `store`."""
    return request.param


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def database(request, home):
    """Its URL. The tests of storage run on both kinds, and with --postgres so do the server's."""
    is_asked_for = request.config.getoption("--postgres") and request.path.parent.name == "server"
    reads_the_file = "home" in inspect.signature(request.function).parameters
    kind = request.getfixturevalue("every_store") if "every_store" in request.fixturenames else None
    if (is_asked_for and not reads_the_file) or getattr(request, "param", kind) == "postgres":
        return request.getfixturevalue("postgres").new_database()
    home.mkdir(exist_ok=True)
    return f"sqlite:///{home / 'zilch.db'}"


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying it is quicker than migrating a new one for each test."""
    SqlStore(str(file := tmp_path_factory.mktemp("empty") / "zilch.db")).close()
    return file


@pytest.fixture
def store(request, home, empty_database):
    """On SQL, except that tables are tested in memory unless they ask for `every_store`."""
    kind = "memory" if request.path.parent.name == "tables" else "sqlite"
    if (
        request.getfixturevalue("every_store") if "every_store" in request.fixturenames else kind
    ) == "memory":
        yield KeyValueStore(InMemory())
    else:
        url = request.getfixturevalue("database")
        if url.startswith("sqlite") and not (home / "zilch.db").exists():
            shutil.copy(empty_database, home / "zilch.db")
        with closing(SqlStore(url)) as opened:
            yield opened


@pytest.fixture
def dice():
    return LoadedDice()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def alarms():
    return Alarms()


@pytest.fixture
def another(store, alarms, dice, clock):
    """Makes tables on the same store, as another process or a restart does."""
    return lambda: Tables(store, alarms, AtOnce(), clock, dice.at_table)


@pytest.fixture
def tables(another):
    return another()


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)

    @property
    def refusal(self):
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1)
        return self.err.strip()


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs `zilch` in this process."""

    def run_command(*arguments, typed=""):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run_command
