"""Everything that is known of one rule set, and how exact it is."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.banking import has_final_round, least_bank
from zilch.games.zilch.rules.scoring import scoring_of

from .coarse import coarse_contest, coarse_unit
from .contest import (
    Contest,
    Table,
    bytes_of,
    contest_of,
    shapes_of,
    table_of,
    work_to_solve,
)
from .endgame import Endgame, endgame_of
from .finishing import race_to_finish
from .handicaps import drag_of, ride_of, sabotage_of, sureness_of, unopened_of
from .menus import Menus, Singles
from .once import once
from .points import PointsPlay, play_for_points
from .presets import SOLVED_KEYS
from .race import Race
from .standings import Standings, plain_standings
from .steps import at_once
from .threads import Watch, unwatched
from .turn import Turns

MOST_WORK = 2.5e12
"""About two minutes on two cores."""
_SHORT_WORK = 3e11
_MOST_BYTES = 7e8
_MOST_LEVELS = 40_000
_LEVELS_FOR_AN_ESTIMATE = 5_000
_NEAR_THE_FINISH, _MOST_ROWS = 500, 2500
_FULL_ROLLS_IN_A_TURN = 1.5
_TARGET_OUT_OF_REACH = 96
"""In units, what is solved in place of a target that the rounds leave no time for."""


@dataclass(frozen=True)
class Duel:
    turns: Turns
    endgame: Endgame
    standings: Standings
    table: Table
    is_whole: bool
    """Whether the table is of these very rules, but for those that no table knows."""
    stride: int = 1
    """Only every so many scores were solved."""


class Leads(NamedTuple):
    wins: Singles
    """From `solve_leads`, or empty if the rounds are not limited."""
    unit: float


class Solution:
    """Each part is worked out when it is first asked for."""

    def __init__(self, rules: Rules, *, most_work: float = MOST_WORK, watch: Watch = unwatched) -> None:
        """A duel that takes more work is estimated, unless it is on disk."""
        self.rules, self._most_work, self._watch = rules, most_work, watch
        self.progress: float | None = None
        """Of a solve that will replace this estimate."""

    @once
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

    @once
    def points(self) -> PointsPlay:
        return at_once(play_for_points(self.rules, self.turns, endgame_of(self.rules, self.turns)))

    @once
    def duel(self) -> Duel:
        """It needs Numba and the data folder."""
        rules, turns = self.rules, self.turns
        most_work = min(self._most_work, short_work(rules)) if self._left_out else self._most_work
        if self._whole and (duel := self._solved(turns, self._whole, 1, most_work, is_whole=True)):
            return duel
        if rules.exact_finish and self._coarse_turns.unit > turns.unit:
            # In a coarser unit, a finish that is all but out of reach would look easy.
            wins = at_once(
                race_to_finish(
                    rules, turns, self.points.per_turn, near=_NEAR_THE_FINISH, most_rows=_MOST_ROWS
                )
            )
            standings = plain_standings(wins.shape[1])
            return Duel(turns, endgame_of(rules, turns), standings, table_of(standings, wins), is_whole=False)
        turns = self._coarse_turns
        # Where a turn need never end, no lead would be safe in a final round and nobody would ever bank.
        end = self._endgame(rules if turns.is_bounded else rules.but(final_round=False), turns)
        duel = self._solved(turns, *coarse_contest(rules, turns, end), np.inf, is_whole=False)
        assert duel
        return duel

    @property
    def can_be_bettered(self) -> bool:
        """Whether this is an estimate that a longer solve would make exact."""
        if self.duel.is_whole or self._left_out or not self._whole:
            return False
        return self._most_work < work_to_solve(self._whole) <= MOST_WORK

    @once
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
        if self._left_out or self.duel.is_whole:
            return self._left_out
        if self.progress is not None:
            return f"the exact ones are still being worked out ({self.progress:.0%} done)"
        return (
            "zilch solve has not been run on these rules"
            if self.can_be_bettered
            else "these rules are too big to solve"
        )

    @once
    def race(self) -> Race:
        rules, points, duel = self.rules, self.points, self.duel
        unit = duel.turns.unit
        return Race(
            table=duel.table,
            standings=duel.standings,
            end=duel.endgame,
            whole_turn=duel.turns.reach[:, duel.turns.menus.full].copy(),
            leads=self.leads.wins,
            lead_unit=self.leads.unit,
            unit=unit,
            target=rules.target,
            margin=rules.win_margin,
            least=least_bank(rules, opened=True),
            least_first=least_bank(rules, opened=False),
            final_round=has_final_round(rules),
            equal_turns=rules.equal_turns,
            half_turn=max(points.per_turn, 0) / unit / 2,
            unopened=unopened_of(duel.turns, duel.endgame, points),
            drag=drag_of(duel.standings, points, unit),
            sabotage=sabotage_of(duel.standings),
            ride=ride_of(rules, self.turns, points, unit),
            sureness=sureness_of(rules, duel.standings),
        )

    @property
    def _left_out(self) -> str:
        """What no table knows."""
        if unsolved := [rule.title for rule in self.rules.twists if rule.key not in SOLVED_KEYS]:
            return f"they only roughly allow for {unsolved[0]}"
        return "they only roughly allow for the limit on rounds" if self.rules.rounds else ""

    @once
    def _coarse_turns(self) -> Turns:
        unit = coarse_unit(scoring_of(self.rules), _LEVELS_FOR_AN_ESTIMATE)
        return at_once(Turns.under(self.rules, unit, _LEVELS_FOR_AN_ESTIMATE))

    @once
    def _whole(self) -> Contest | None:
        """None if its tables would be too big."""
        if not self.has_exact_turns:
            return None
        rules = self.rules.but(piggyback=False) if self.rules.rounds else self.rules
        contest = contest_of(rules, self.turns, self._endgame(self.rules, self.turns))
        return contest if bytes_of(contest) <= _MOST_BYTES else None

    def _endgame(self, rules: Rules, turns: Turns) -> Endgame:
        end = endgame_of(rules, turns)
        return (
            end if self.can_reach_the_target else end._replace(target=min(end.target, _TARGET_OUT_OF_REACH))
        )

    def _solved(
        self, turns: Turns, contest: Contest, stride: int, most_work: float, *, is_whole: bool
    ) -> Duel | None:
        from . import cache
        from .duel import solve_duel

        standings = contest.standings
        key = repr(
            (self.rules.model_dump_json(include=set(SOLVED_KEYS)), turns.unit, standings, stride, is_whole)
        )
        if stored := cache.read(key, shapes_of(contest)):
            return Duel(turns, contest.end, standings, table_of(standings, *stored), is_whole, stride)
        if work_to_solve(contest, stride) > most_work:
            return None
        table, settled = solve_duel(contest, self._watch, stride)
        if settled:
            cache.write(key, (table.wins, table.rides))
        return Duel(turns, contest.end, standings, table, is_whole and settled, stride)


def short_work(rules: Rules) -> float:
    """How much is waited for before any advice. House rules soon cost more than the wait is worth."""
    return _SHORT_WORK / 3 if rules.twists or rules.third_zilch_penalty else _SHORT_WORK


def instant_wins_in_a_turn(menus: Menus) -> float:
    """About, for usual play."""
    return 1 - float((1 - menus.instant[menus.full]) ** _FULL_ROLLS_IN_A_TURN)
