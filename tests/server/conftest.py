import pytest
from fastapi.testclient import TestClient

from zilch.server.app import create_app


@pytest.fixture
def client(tables):
    with TestClient(create_app(tables, "key")) as running:
        yield running
