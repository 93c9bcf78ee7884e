"""Serving the routes of `zilch.api`, and those of rooms, with FastAPI."""

import json
from functools import partial
from inspect import Parameter, Signature
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from pydantic_core import to_json, to_jsonable_python

from zilch.api import ROUTES
from zilch.api.route import Csv, Route
from zilch.tables.state.table import Table

from ..refusals import REFUSALS, Refusal
from . import rooms
from .visitor import AnyTableView, HttpVisitor

router = APIRouter(prefix="/api", responses=REFUSALS)

_A_FILE = {"application/octet-stream": {"schema": {"type": "string"}}}
_A_RECORD = {"application/json": {"schema": {"$ref": "#/components/schemas/Record"}}}


def _serve(route: Route) -> None:
    async def endpoint(request: Request, **arguments: object) -> Response:
        visitor = HttpVisitor(request)
        if route.allowance:
            visitor.services.rates.take(route.allowance, visitor.address, visitor.caller.device)
        if "file" in route.parameters:
            arguments["file"] = await request.body()
        answer = await route.answer(visitor, arguments)
        if isinstance(answer, Table):
            return visitor.view(answer)
        if isinstance(answer, Csv):
            return Response(answer, media_type="text/csv")
        if route.long_field:
            async with visitor.tables.worker.turn(visitor.address, len(getattr(answer, route.long_field))):
                text = await visitor.tables.worker.run(partial(_part_by_part, answer, route.long_field))
            return Response(text, media_type="application/json")
        return Response(to_json(answer), route.status, media_type="application/json")

    # FastAPI validates and describes a request by its endpoint's signature.
    asked = [one for name, one in route.parameters.items() if name != "file"]
    request = Parameter("request", Parameter.POSITIONAL_OR_KEYWORD, annotation=Request)
    endpoint.__signature__ = Signature([request, *asked])  # type: ignore[attr-defined]
    file = _A_RECORD if route.path == "/import" else _A_FILE
    router.add_api_route(
        route.path,
        endpoint,
        methods=[route.method],
        status_code=route.status,
        name=route.function.__name__,
        description=route.function.__doc__,
        openapi_extra={"requestBody": {"content": file}} if "file" in route.parameters else None,
        **_answers_of(route),
    )


def _answers_of(route: Route) -> dict[str, Any]:
    shape = route.signature.return_annotation
    if shape is Csv:
        return {"response_class": Response, "responses": {200: {"content": {"text/csv": {}}}}}
    thinking = {202: {"model": Refusal}} if route.may_think else {}
    return {"response_model": AnyTableView if shape is Table else shape, "responses": thinking}


def _part_by_part(answer: BaseModel, long_field: str) -> str:
    """Written in one call, a long answer would hold up every table."""
    fields = {**answer.model_dump(mode="json", exclude={long_field}), long_field: getattr(answer, long_field)}
    return json.dumps(fields, default=lambda part: to_jsonable_python(part), ensure_ascii=False)


for _route in (*ROUTES, *rooms.routes):
    _serve(_route)
