"""Everything that is known of one rule set, and how exact it is."""

from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import NamedTuple

import numpy as np

from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.banking import has_final_round, least_bank
from zilch.games.zilch.rules.odds import greedy_outcomes
from zilch.games.zilch.rules.scoring import Scoring, scoring_of

from .endgame import Endgame, endgame_of, with_safe_play
from .finishing import race_to_finish
from .menus import Menus, Singles
from .points import PointsPlay, play_for_points
from .presets import SOLVED_KEYS
from .race import Race
from .steps import at_once
from .turn import Turns

MOST_WORK = 2.5e11
"""Past this a duel is estimated. It is about fifteen seconds on two cores."""
_WORK_FOR_AN_ESTIMATE = 2e10
_MOST_LEVELS = 40_000
_LEVELS_FOR_AN_ESTIMATE = 5_000
_UNITS_IN_A_ROLL = 8
_NEAR_THE_FINISH, _MOST_ROWS = 500, 2500
_FULL_ROLLS_IN_A_TURN = 1.5
_TARGET_OUT_OF_REACH = 96
"""In units, what is solved in place of a target that the rounds leave no time for."""
# Fitted to simulated games: these two move whole turns' worth of points between the sides.
_SURENESS = {"steal": 0.8, "double_down": 0.8}


@dataclass(frozen=True)
class Duel:
    turns: Turns
    endgame: Endgame
    wins: Singles
    """The mover's chance by their seat, their score and the opponent's. Seats that are alike count as one."""
    is_whole: bool
    """Whether the table is of these very rules, house rules, rounds and the third-zilch penalty aside."""


class Leads(NamedTuple):
    wins: Singles
    """From `solve_leads`, or empty if the rounds are not limited."""
    unit: float


class Solution:
    """Each part is worked out when it is first asked for."""

    def __init__(self, rules: Rules, *, most_work: float = MOST_WORK) -> None:
        self.rules, self.most_work = rules, most_work

    @cached_property
    def turns(self) -> Turns:
        """In steps of the scoring, unless those are too fine or a turn need never end."""
        scoring = scoring_of(self.rules)
        turns = at_once(Turns.under(self.rules, scoring.step, _MOST_LEVELS))
        return turns if turns.is_bounded else self._coarse_turns

    @property
    def has_exact_turns(self) -> bool:
        turns, rules = self.turns, self.rules
        can_bank = turns.at_least(least_bank(rules, opened=False)) <= turns.horizon
        return turns.is_bounded and can_bank and turns.unit == scoring_of(rules).step

    @cached_property
    def points(self) -> PointsPlay:
        return at_once(play_for_points(self.rules, self.turns, endgame_of(self.rules, self.turns)))

    @cached_property
    def duel(self) -> Duel:
        """It needs Numba and the data folder."""
        from . import cache
        from .duel import solve_duel, work_to_solve

        turns, endgame = self.turns, self._endgame(self.rules, self.turns)
        is_whole = self.has_exact_turns and work_to_solve(turns.menus, endgame) <= self.most_work
        if not is_whole and self.rules.exact_finish and self._coarse_turns.unit > turns.unit:
            # In a coarser unit, a finish that is all but out of reach would look easy.
            race = race_to_finish(
                self.rules, turns, self.points.per_turn, near=_NEAR_THE_FINISH, most_rows=_MOST_ROWS
            )
            return Duel(turns, endgame, at_once(race), is_whole=False)
        if not is_whole:
            turns, endgame = self._coarse_turns, self._short_endgame()
        key = f"{self.rules.model_dump_json(include=set(SOLVED_KEYS))} {turns.unit} {endgame.target}"
        if (wins := cache.read(key, (endgame.seats, endgame.target, endgame.target))) is None:
            wins, settled = solve_duel(turns.menus, endgame)
            is_whole &= settled
            if settled:
                cache.write(key, wins)
        return Duel(turns, endgame, wins, is_whole)

    @cached_property
    def leads(self) -> Leads:
        """It needs Numba."""
        if not self.rules.rounds:
            return Leads(np.zeros((0, 0), np.float32), 1.0)
        from .leads import solve_leads

        turns = self._coarse_turns
        return Leads(solve_leads(turns, turns.at_least(self.rules.min_bank)), float(turns.unit))

    @property
    def can_reach_the_target(self) -> bool:
        """False if the rounds are all but sure to run out first."""
        rules, turns = self.rules, self.turns
        if not rules.rounds:
            return True
        return rules.target <= 2 * (rules.rounds * self.points.per_turn + turns.near_horizon * turns.unit)

    @property
    def doubt(self) -> str:
        """Why a duel's chances are only estimates; empty if they are exact."""
        if twists := self.rules.twists:
            return f"it leaves out {twists[0].title}"
        if self.rules.third_zilch_penalty:
            return "it only roughly allows for the third-zilch penalty"
        if self.rules.rounds:
            return "it only roughly allows for the limit on rounds"
        return "" if self.duel.is_whole else "these rules are too big to solve quickly"

    @cached_property
    def race(self) -> Race:
        rules, points, duel = self.rules, self.points, self.duel
        unit = duel.turns.unit
        return Race(
            wins=duel.wins,
            reply=duel.endgame.reply,
            whole_turn=duel.turns.reach[:, duel.turns.menus.full].copy(),
            leads=self.leads.wins,
            lead_unit=self.leads.unit,
            unit=unit,
            target=rules.target,
            margin=rules.win_margin,
            least=least_bank(rules, opened=True),
            least_first=least_bank(rules, opened=False),
            final_round=has_final_round(rules),
            single_roll=rules.final_single_roll,
            equal_turns=rules.equal_turns,
            exact_finish=rules.exact_finish,
            half_turn=max(points.per_turn, 0) / unit / 2,
            unopened=_unopened_handicap(duel.turns, duel.endgame, points),
            drag=points.drag / unit,
            sureness=float(np.prod([_SURENESS.get(rule.key, 1) for rule in rules.twists])),
        )

    @cached_property
    def _coarse_turns(self) -> Turns:
        unit = coarse_unit(scoring_of(self.rules), _LEVELS_FOR_AN_ESTIMATE)
        return at_once(Turns.under(self.rules, unit, _LEVELS_FOR_AN_ESTIMATE))

    def _endgame(self, rules: Rules, turns: Turns) -> Endgame:
        end = with_safe_play(rules, turns)
        return (
            end if self.can_reach_the_target else end._replace(target=min(end.target, _TARGET_OUT_OF_REACH))
        )

    def _short_endgame(self) -> Endgame:
        from .duel import STRIP, work_to_solve

        turns = self._coarse_turns
        # Where a turn need never end, no lead would be safe in a final round and nobody would ever bank.
        endgame = self._endgame(self.rules if turns.is_bounded else self.rules.but(final_round=False), turns)
        while endgame.target > STRIP and work_to_solve(turns.menus, endgame) > _WORK_FOR_AN_ESTIMATE:
            endgame = endgame._replace(target=endgame.target * 9 // 10)
        return endgame


def coarse_unit(scoring: Scoring, levels: int) -> int:
    """A round one that is small beside a usual roll, if ten of the biggest then fit into these levels."""
    outcomes = greedy_outcomes(scoring, scoring.dice)
    usual = sum(points * chance for (points, _), chance in outcomes.items())
    biggest = max(points for points, _ in outcomes)
    wanted = max(usual / _UNITS_IN_A_ROLL / 2, biggest * 10 / levels)
    round_units = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return max(scoring.step, next(unit for unit in round_units if unit >= wanted))


def instant_wins_in_a_turn(menus: Menus) -> float:
    """About, for usual play."""
    return 1 - float((1 - menus.instant[menus.full]) ** _FULL_ROLLS_IN_A_TURN)


def _unopened_handicap(turns: Turns, end: Endgame, points: PointsPlay) -> float:
    """In units: what it is worth not to have opened. It is below 0 just where there is an opening."""
    if end.least_first <= max(end.least, 1):
        return 0.0
    opens = float(turns.reach[end.least_first, turns.menus.full])
    return -max((points.per_turn - points.first_turn) / max(opens, 1e-6) / turns.unit, 1e-6)
