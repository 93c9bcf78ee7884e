"""The base of Zilch's kinds of move."""

from typing import ClassVar

from zilch.core.actions import Action

from .house_rule import Step
from .state import State


class ZilchAction(Action[State]):
    """A kind of move in Zilch. What `offers` gives one player is all legal or all refused."""

    step: ClassVar[Step] = "other"
