"""The coach. While it is still solving the rules, each route answers 202, and is to be asked again."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field, StrictBool, StrictInt

from zilch.core.model import Payload
from zilch.strategy.coach import desk
from zilch.strategy.coach.shown import Advice, Review, Strategy
from zilch.tables import coaching

from .callers import TheCaller, TheTables
from .game_routes import AnyTableView, answer
from .rates import limit_solves
from .refusals import REFUSALS, Refusal

router = APIRouter(prefix="/api", responses={202: {"model": Refusal}, **REFUSALS})


class Switched(Payload):
    on: StrictBool


class Position(Payload):
    rules: dict[str, Any] = Field(default_factory=dict)
    dice: str
    scores: list[StrictInt | str]
    stake: StrictInt | str = 0


async def _within_the_rate(request: Request, rules: dict[str, Any]) -> dict[str, Any]:
    if await run_in_threadpool(desk.needs_solving, rules):
        limit_solves(request)
    return rules


async def _position(request: Request, body: Position) -> Position:
    await _within_the_rate(request, body.rules)
    return body


@router.post("/games/{id}/coach", response_model=AnyTableView)
def switch_coach(id: str, body: Switched, tables: TheTables, caller: TheCaller) -> Response:
    """Host only."""
    return answer(tables.change_table(id, caller, lambda at, _: coaching.switching(at, caller, body.on)))


@router.post("/games/{id}/hint")
def get_hint(id: str, tables: TheTables, caller: TheCaller) -> Advice:
    """For the player on turn, if the coach is on. Every view shows that they asked."""
    return tables.hint(id, caller)


@router.get("/games/{id}/review")
def get_review(id: str, tables: TheTables, caller: TheCaller) -> Review:
    """Of a game that is over."""
    return tables.review(id, caller)


@router.post("/coach/advice")
def get_advice(position: Annotated[Position, Depends(_position)]) -> Advice:
    """As `zilch advise`."""
    return desk.advise(position.rules, position.dice, position.scores, position.stake)


@router.post("/coach/strategy")
def get_strategy(rules: Annotated[dict[str, Any], Depends(_within_the_rate)]) -> Strategy:
    """What these rules do, and their strategy card."""
    return desk.strategy(rules)
