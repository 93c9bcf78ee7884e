"""A whole rule set of Zilch."""

from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar

from zilch.core.errors import InvalidRules
from zilch.core.model import Model
from zilch.core.rules import RuleSet

from .house import HOUSE_RULES, HouseKeys
from .house_rule import HouseRule
from .keys import BankingKeys, ScoringKeys
from .odds import hand_after, rolls
from .presets import PRESETS
from .scoring import ALL_DICE, scoring_of


class Rules(HouseKeys, BankingKeys, ScoringKeys, RuleSet):
    presets = PRESETS
    sections: ClassVar[Mapping[str, type[Model]]] = {
        "House rules": HouseKeys,
        "Banking and winning": BankingKeys,
        "Scoring": ScoringKeys,
    }

    @property
    def house_rules(self) -> tuple[HouseRule[Any], ...]:
        """Those that are on."""
        return tuple(rule for rule in HOUSE_RULES if rule.is_on(self))

    @property
    def twists(self) -> tuple[HouseRule[Any], ...]:
        """The house rules that are on, clocks aside."""
        return tuple(rule for rule in self.house_rules if not rule.is_clock)

    def check_playable(self) -> None:
        scoring = scoring_of(self)
        if not scoring.combos and not self.nothing:
            raise InvalidRules("No roll scores under these rules, so the game could never end.")
        least = max(self.opening, self.min_bank)
        if self.hot_dice == "must" and all(combo.size == ALL_DICE for combo in scoring.combos.values()):
            raise InvalidRules(
                'Every keep takes all six dice and "hot_dice" is "must", so nobody could ever bank.'
            )
        if least and (most := self._biggest_stake()) < least:
            raise InvalidRules(
                f"A turn can make {most:,} at most and a bank needs {least:,}, so the game could never end."
            )

    def _biggest_stake(self) -> float:
        """Infinite as soon as hot dice are possible."""
        scoring, house_rules = scoring_of(self), self.house_rules

        @cache
        def biggest(count: int) -> float:
            best: float = 0
            for keep in {keep for roll in rolls(count) for keep in scoring.keeps(roll)}:
                left = hand_after(count, len(keep.dice))
                if left == ALL_DICE:
                    return float("inf")
                extra = sum(rule.biggest_extra(scoring, keep) for rule in house_rules)
                best = max(best, keep.points + extra + biggest(left))
            return best

        return biggest(ALL_DICE)
