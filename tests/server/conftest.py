from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from zilch.server.app import create_app
from zilch.storage.store import SqlStore


@pytest.fixture
def app(store, dice, clock):
    return create_app(store, "key", now=clock, throw=dice.at_table)


@pytest.fixture
def services(app):
    return app.state.services


@pytest.fixture
def client(app):
    with TestClient(app) as running:
        yield running


@pytest.fixture
def other(database, clock):
    """The client of a second server on the same database."""
    with closing(SqlStore(database)) as store, TestClient(create_app(store, "key", now=clock)) as running:
        yield running
