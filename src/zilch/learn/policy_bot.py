"""A trained policy as a bot."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import SupportsIndex

from zilch.core.moves import Move
from zilch.games.zilch.views.view import ZilchView

from .layout import Mask, Observation, layout_of

Policy = Callable[[Observation, Mask], SupportsIndex]


@dataclass(frozen=True, eq=False)
class PolicyBot:
    """A class, so that it can be sent to another process if its policy can."""

    policy: Policy

    @property
    def __name__(self) -> str:
        return getattr(self.policy, "__name__", "policy")

    def __call__(self, view: ZilchView) -> Move | None:
        if not view.legal:
            return None
        layout, player = layout_of(view.rules, len(view.sides)), view.legal[0].by
        options = layout.options(view, player)
        if len(options) == 1:
            return next(iter(options.values()))
        action = self.policy(layout.observation(view, player), layout.mask(options))
        return layout.move_for(action, options, player)
