"""The registry of house rules."""

from zilch.core.model import Model

from ..house_rule import HouseRule

HOUSE_RULES: tuple[HouseRule, ...] = ()


class HouseKeys(Model):
    """House rules"""
