"""Schemathesis against the OpenAPI description, as the host of a real room so that it gets past the door."""

from contextlib import closing

import httpx
import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from zilch.server.app import create_app, routes
from zilch.server.guards.allowance import Allowance
from zilch.storage.store import SqlStore

from ..processes import serving
from ..server.party import Party

SCHEMA = schemathesis.openapi.from_dict(routes().openapi())
OPERATIONS = {result.ok().label: result.ok() for result in SCHEMA.get_all_operations()}
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


def pytest_generate_tests(metafunc):
    kinds = ["sqlite", "postgres"] if metafunc.config.getoption("--thorough") else ["sqlite"]
    metafunc.parametrize("server", kinds, indirect=True, scope="module")


@pytest.fixture(scope="module")
def server(request, tmp_path_factory):
    if request.param == "sqlite":
        database = str(tmp_path_factory.mktemp("fuzz") / "games.db")
    else:
        database = request.getfixturevalue("postgres").new_database()
    with closing(SqlStore(database)) as store:
        app = create_app(store, "key")
        for limits in (app.state.services.rates, app.state.services.worker):
            for name, value in vars(limits).items():
                if isinstance(value, Allowance):
                    setattr(limits, name, Allowance(burst=10**6, per_second=1))
        with (
            serving(app) as port,
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client,
        ):
            yield client


@pytest.mark.sampled(every=2)
@pytest.mark.parametrize("label", OPERATIONS)
def test_no_request_makes_the_server_fail(server, label):
    operation = OPERATIONS[label]
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)
    parties = [Party(server, "AB", start=False), Party(server, "AB", real_dice=True), Party(server, "AB")]

    @settings(max_examples=min(settings().max_examples // 8, 60))
    @given(cases, st.sampled_from([*parties, None]))
    def ask(case, party):
        real = {"id": party.host.id, "code": party.code, "game": "zilch"} if party else {}
        case.path_parameters = {name: real.get(name, value) for name, value in case.path_parameters.items()}
        headers = party.host.headers if party else None
        case.call_and_validate(base_url=str(server.base_url), headers=headers, checks=CHECKS, timeout=30)

    ask()
