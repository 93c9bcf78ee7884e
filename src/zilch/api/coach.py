"""The coach's routes."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from pydantic import Field, StrictInt

from zilch.core.model import Payload, Shown
from zilch.strategy.coach import desk
from zilch.strategy.coach.position import Question
from zilch.strategy.coach.shown import Advice, Strategy

from .route import Routes, Visitor

T = TypeVar("T")

routes = Routes()


class Position(Payload):
    rules: dict[str, Any] = Field(default_factory=dict)
    dice: str
    scores: list[StrictInt | str]
    stake: StrictInt | str = 0
    seat: StrictInt | str | None = None
    round: StrictInt | str | None = None
    open_set: str | None = None


class Underdog(Payload):
    rules: dict[str, Any] = Field(default_factory=dict)
    wins: float = Field(gt=0, le=0.5)
    """The share of their games for two that they win now."""


class HeadStart(Shown):
    points: int


@routes.add("POST", "/games/{id}/hint", may_think=True)
async def get_hint(visitor: Visitor, id: str, player: str | None = None) -> Advice:
    """For the player on turn or a saboteur, if the coach is on. Every view shows that they asked."""
    return await visitor.reports.hint(id, visitor.caller, player)


@routes.add("POST", "/coach/advice", may_think=True)
async def get_advice(visitor: Visitor, body: Position) -> Advice:
    """As `zilch advise`."""
    question = partial(desk.advise, body.rules, Question(**body.model_dump(exclude={"rules"})))
    return await _asking(visitor, body.rules, question)


@routes.add("POST", "/coach/strategy", may_think=True)
async def get_strategy(visitor: Visitor, body: dict[str, Any]) -> Strategy:
    """What these rules do, and their strategy card."""
    return await _asking(visitor, body, partial(desk.strategy, body))


@routes.add("POST", "/coach/head-start", may_think=True)
async def suggest_head_start(visitor: Visitor, body: Underdog) -> HeadStart:
    """One that would make their games even."""
    return HeadStart(
        points=await _asking(visitor, body.rules, partial(desk.head_start, body.rules, body.wins))
    )


async def _asking(visitor: Visitor, rules: dict[str, Any], question: Callable[[], T]) -> T:
    worker = visitor.tables.worker
    worker.solve(visitor.caller.payer, await worker.run(partial(desk.read_rules, rules)))
    return await worker.run(question)
