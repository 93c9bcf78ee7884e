"""The registry of house rules: each rule, and its keys."""

from typing import Any

from ..play.house_rule import HouseRule
from ..play.state import State
from . import bet, double_down, napping, piggyback, sabotage, sniper, speed, steal

HOUSE_RULES: tuple[HouseRule[State, Any], ...] = (
    steal.Steal(),
    double_down.DoubleDown(),
    piggyback.Piggyback(),
    sniper.Sniper(),
    sabotage.Sabotage(),
    bet.Bet(),
    napping.Napping(),
    speed.Speed(),
)


# Pydantic lists the fields of the last base first.
class HouseKeys(
    speed.Keys,
    napping.Keys,
    bet.Keys,
    sabotage.Keys,
    sniper.Keys,
    piggyback.Keys,
    double_down.Keys,
    steal.Keys,
):
    pass
