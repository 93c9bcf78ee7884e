"""A refusal's status and body, which always has `detail`, a sentence for the player."""

from collections.abc import Mapping
from typing import Any

from zilch.core.errors import ZilchError
from zilch.core.model import explain
from zilch.strategy.coach.desk import Thinking
from zilch.tables.errors import NoSuchGame, NotAllowed, NoToken, Stale, TooFast, Unsure

_STATUS: dict[type[ZilchError], int] = {
    Thinking: 202,
    NoToken: 401,
    NotAllowed: 403,
    NoSuchGame: 404,
    Stale: 409,
    Unsure: 428,
    TooFast: 429,
}


def status_of(error: ZilchError) -> int:
    return _STATUS.get(type(error), 422)


def body_of(error: ZilchError) -> dict[str, object]:
    if not isinstance(error, Unsure):
        return {"detail": str(error)}
    scores = [change._asdict() for change in error.scores]
    return {"detail": str(error), "dropped": error.dropped, "scores": scores}


def malformed(problem: Mapping[str, Any]) -> ZilchError:
    """From one of Pydantic's problems, whose `loc` begins with the part of the request."""
    if problem["type"] == "json_invalid" or isinstance(problem.get("input"), bytes):
        return ZilchError("The request is cut off, or is not sent as JSON.")
    if problem["type"] == "missing" and len(problem["loc"]) == 1:
        return ZilchError("The request has no body.")
    return ZilchError(explain({**problem, "loc": problem["loc"][1:]}, "The request"))
