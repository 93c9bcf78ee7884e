"""Everything that is known of one rule set, and how exact it is."""

import time
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

import numpy as np

from zilch.games.zilch.keys import BankingKeys, ScoringKeys
from zilch.games.zilch.odds import greedy_outcomes
from zilch.games.zilch.rules import Rules
from zilch.games.zilch.scoring import ALL_DICE, scoring_of

from . import cache
from .duel import STRIP, solve_duel, work_to_solve
from .endgame import Endgame, endgame_of
from .lanes import Singles
from .points import PointsPlay, play_for_points
from .race import Race
from .turn import HOT, Turns

MOST_WORK = 2.5e11
"""Past this a duel is estimated. It is about fifteen seconds on two cores."""
_WORK_FOR_AN_ESTIMATE = 2e10
_MOST_LEVELS = 40_000
_LEVELS_FOR_AN_ESTIMATE = 5_000
_UNITS_IN_A_ROLL = 8
# Fitted to simulated games: these two move whole turns' worth of points between the sides.
_SURENESS = {"steal": 0.8, "double_down": 0.8}


@dataclass(frozen=True)
class Duel:
    turns: Turns
    endgame: Endgame
    wins: Singles
    is_whole: bool
    """Whether the table is of these very rules, house rules and the third-zilch penalty aside."""
    seconds: float


@dataclass(frozen=True)
class Solution:
    """Each part is worked out when it is first asked for."""

    rules: Rules
    most_work: float = field(default=MOST_WORK, kw_only=True)

    @cached_property
    def turns(self) -> Turns:
        """In steps of the scoring, unless those are too fine or a turn need never end."""
        scoring = scoring_of(self.rules)
        turns = Turns.under(self.rules, scoring.step, _MOST_LEVELS)
        return turns if turns.is_bounded else self._coarse_turns

    @property
    def has_exact_turns(self) -> bool:
        turns, rules = self.turns, self.rules
        can_bank = turns.at_least(max(rules.opening, rules.min_bank)) <= turns.horizon
        return turns.is_bounded and can_bank and turns.unit == scoring_of(rules).step

    @cached_property
    def points(self) -> PointsPlay:
        return play_for_points(self.rules, self.turns, endgame_of(self.rules, self.turns))

    @cached_property
    def duel(self) -> Duel:
        turns, endgame = self.turns, endgame_of(self.rules, self.turns)
        is_whole = self.has_exact_turns and work_to_solve(turns.menus, endgame) <= self.most_work
        if not is_whole:
            turns, endgame = self._coarse_turns, self._short_endgame()
        key = self.rules.model_dump_json(include={*ScoringKeys.model_fields, *BankingKeys.model_fields})
        key, began = f"{key} {turns.unit} {endgame.target}", time.perf_counter()
        if (wins := cache.read(key, endgame.target)) is None:
            wins, settled = solve_duel(turns.menus, endgame)
            is_whole &= settled
            if settled:
                cache.write(key, wins)
        return Duel(turns, endgame, wins, is_whole, time.perf_counter() - began)

    @property
    def doubt(self) -> str:
        """Why a duel's chances are only estimates; empty if they are exact."""
        if twists := self.rules.twists:
            return f"it leaves out {twists[0].title}"
        if self.rules.third_zilch_penalty:
            return "it only roughly allows for the third-zilch penalty"
        return "" if self.duel.is_whole else "these rules are too big to solve quickly"

    @cached_property
    def race(self) -> Race:
        rules, points, duel = self.rules, self.points, self.duel
        unit, opens = duel.turns.unit, duel.turns.reach[duel.endgame.least_first, HOT]
        has_opening = duel.endgame.least_first > max(duel.endgame.least, 1)
        handicap = max((points.per_turn - points.first_turn) / max(opens, 1e-6) / unit, 1e-6)
        return Race(
            wins=duel.wins,
            reply=duel.endgame.reply,
            unit=unit,
            target=rules.target,
            margin=rules.win_margin,
            least=rules.min_bank,
            least_first=max(rules.min_bank, rules.opening),
            final_round=rules.final_round,
            single_roll=rules.final_single_roll,
            half_turn=max(points.per_turn, 0) / unit / 2,
            unopened=-float(handicap) if has_opening else 0.0,
            drag=points.drag / unit,
            sureness=float(np.prod([_SURENESS.get(rule.key, 1) for rule in rules.twists])),
        )

    @cached_property
    def _coarse_turns(self) -> Turns:
        """In a round unit that is small beside a usual roll, but not beside the biggest."""
        scoring = scoring_of(self.rules)
        outcomes = greedy_outcomes(scoring, ALL_DICE)
        usual = sum(points * chance for (points, _), chance in outcomes.items())
        biggest = max(points for points, _ in outcomes)
        wanted = max(usual / _UNITS_IN_A_ROLL / 2, biggest * 10 / _LEVELS_FOR_AN_ESTIMATE)
        round_units = (digit * 10**power for power in count() for digit in (1, 2, 5))
        unit = max(scoring.step, next(unit for unit in round_units if unit >= wanted))
        return Turns.under(self.rules, unit, _LEVELS_FOR_AN_ESTIMATE)

    def _short_endgame(self) -> Endgame:
        turns = self._coarse_turns
        # Where a turn need never end, no lead would be safe in a final round and nobody would ever bank.
        endgame = endgame_of(self.rules if turns.is_bounded else self.rules.but(final_round=False), turns)
        while endgame.target > STRIP and work_to_solve(turns.menus, endgame) > _WORK_FOR_AN_ESTIMATE:
            endgame = endgame._replace(target=endgame.target * 9 // 10)
        return endgame
