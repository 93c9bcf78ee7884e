"""Head starts and rolling for who starts, before there is a table. A room's lobby has commands for them."""

from random import SystemRandom
from typing import Any

from pydantic import Field

from zilch.core.model import Payload, Shown
from zilch.core.names import Name, check_distinct
from zilch.core.points import Points
from zilch.core.roll_off import Rounds, roll_off
from zilch.games import check_head_start

from .coach import HeadStart
from .route import Routes

routes = Routes()


class Rollers(Payload):
    names: list[Name] = Field(min_length=2, max_length=100)


class RolledOff(Shown):
    first: int
    """The winner's place among the names."""
    rounds: Rounds


@routes.add("POST", "/roll-off")
def roll_for_who_starts(body: Rollers) -> RolledOff:
    check_distinct(body.names)
    winner, rounds = roll_off(body.names, SystemRandom())
    return RolledOff(first=body.names.index(winner), rounds=rounds)


class WantedHeadStart(Payload):
    rules: dict[str, Any] = Field(default_factory=dict)
    name: Name
    points: Points


@routes.add("POST", "/head-start")
def read_head_start(body: WantedHeadStart) -> HeadStart:
    """The points as typed, if these rules of Zilch allow them."""
    check_head_start("zilch", body.rules, body.name, body.points)
    return HeadStart(points=body.points)
