"""Finding a request's route and validating its arguments, which on a server is FastAPI's job."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, unquote

from pydantic import TypeAdapter, ValidationError

from zilch.api.refusals import malformed
from zilch.api.route import Route
from zilch.tables.errors import NoSuchGame


def read_request(
    routes: Iterable[Route], method: str, address: str, body: bytes
) -> tuple[Route, dict[str, Any]]:
    path, _, query = address.partition("?")
    for route in routes:
        if route.method == method and (in_path := _match(route.path, path)) is not None:
            return route, _arguments(route, dict(parse_qsl(query, keep_blank_values=True)) | in_path, body)
    raise NoSuchGame("That takes a computer that runs Zilch.")


def _match(pattern: str, path: str) -> dict[str, str] | None:
    expected, given = pattern.split("/"), path.split("/")
    pairs = list(zip(expected, given, strict=False))
    if len(expected) != len(given) or any(part != value for part, value in pairs if "{" not in part):
        return None
    return {part.strip("{}"): unquote(value) for part, value in pairs if "{" in part}


def _arguments(route: Route, given: dict[str, str], body: bytes) -> dict[str, Any]:
    arguments: dict[str, Any] = {}
    for name, parameter in route.parameters.items():
        if name == "file":
            arguments[name] = body
        elif name == "body":
            arguments[name] = _validated(route, name, json.loads(body), ("body",))
        elif name in given:
            arguments[name] = _validated(route, name, given[name], ("query", name))
        elif parameter.default is parameter.empty:
            raise malformed({"type": "missing", "loc": ("query", name)})
    return arguments


def _validated(route: Route, name: str, value: object, place: tuple[str, ...]) -> Any:
    try:
        return _adapter(route, name).validate_python(value)
    except ValidationError as error:
        problem = error.errors()[0]
        raise malformed({**problem, "loc": (*place, *problem["loc"])}) from None


@cache
def _adapter(route: Route, name: str) -> TypeAdapter[Any]:
    return TypeAdapter(route.parameters[name].annotation)
