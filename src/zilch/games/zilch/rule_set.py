"""A whole rule set of Zilch: the plain keys, and those of every house rule."""

from collections.abc import Mapping
from typing import Any, ClassVar

from zilch.core.model import Model

from .house import HOUSE_RULES, HouseKeys
from .play.house_rule import HouseRule
from .play.state import State
from .playable import check_playable
from .rules.keys import BankingKeys, PlainRules, ScoringKeys
from .rules.presets import PRESETS


# The mypy plugin makes up a `model_construct` for each base, and then finds that they differ.
class Rules(HouseKeys, PlainRules):  # type: ignore[misc]
    presets = PRESETS
    sections: ClassVar[Mapping[str, type[Model]]] = {
        "House rules": HouseKeys,
        "Banking and winning": BankingKeys,
        "Scoring": ScoringKeys,
    }

    @property
    def house_rules(self) -> tuple[HouseRule[State, Any], ...]:
        """Those that are on."""
        return tuple(rule for rule in HOUSE_RULES if rule.is_on(self))

    @property
    def twists(self) -> tuple[HouseRule[State, Any], ...]:
        """The house rules that are on, clocks aside."""
        return tuple(rule for rule in self.house_rules if not rule.is_clock)

    def check_playable(self) -> None:
        check_playable(self, self.house_rules)
