"""An estimate for rules that were not shipped: their own turns, on the duel of a similar game."""

import numpy as np

from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.odds import rolls
from zilch.games.zilch.rules.scoring import scoring_of

from .coarse import coarse_unit
from .contest import table_of
from .endgame import endgame_of
from .finishing import race_to_finish
from .menus import Singles
from .points import play_for_points
from .presets import KEYS_OF_A_TURN, seats_differ
from .shipped import Shipped, Tables
from .solution import Duel, Leads, instant_wins_in_a_turn
from .standings import plain_standings
from .steps import Steps
from .turn import Turns

_MOST_LEVELS = 2000
_COARSER = (1, 10)
"""The units to try, beside the first, until the longest turn fits into those levels."""
_MOST_ROWS = 500
_NEAR_THE_FINISH = 30


class Borrowed(Shipped):
    @property
    def doubt(self) -> str:
        borrowed = "they are adapted from a game with other rules"
        return f"{borrowed}, and {self._left_out}" if self._left_out else borrowed


def borrow(rules: Rules, lender: Shipped) -> Steps[Borrowed]:
    def are_alike(*keys: str) -> bool:
        return all(getattr(rules, key) == getattr(lender.rules, key) for key in keys)

    if are_alike(*KEYS_OF_A_TURN):
        turns = lender.turns
    else:
        turns = yield from _own_turns(rules)
    yield
    end = endgame_of(rules, turns)
    if turns is lender.turns and are_alike("opening", "min_bank", "third_zilch_penalty"):
        points = lender.points
    else:
        points = yield from play_for_points(rules, turns, end)
    scale = _lucky_turn(lender.turns) / _lucky_turn(turns)
    leads = Leads(lender.leads.wins, lender.leads.unit * turns.unit / lender.turns.unit / scale)
    if rules.exact_finish and not are_alike(*KEYS_OF_A_TURN, "exact_finish", "min_bank"):
        wins = yield from race_to_finish(
            rules, turns, points.per_turn, near=_NEAR_THE_FINISH, most_rows=_MOST_ROWS
        )
    else:
        wins = _rescaled(lender, rules, scale)
    if rules.instant_win:
        wins = _with_instant_wins(wins, turns, max(points.per_turn, 1) / turns.unit)
    standings = plain_standings(wins.shape[1])
    duel = Duel(turns, end, standings, table_of(standings, wins), is_whole=False)
    return Borrowed(rules, Tables(duel, points, leads))


def _own_turns(rules: Rules) -> Steps[Turns]:
    scoring = scoring_of(rules)
    # With a wild face this is slow, and the scoring remembers it.
    for count in scoring.hands:
        for roll in rolls(count):
            scoring.keeps(roll)
            yield
    for times in _COARSER:
        turns = yield from Turns.under(rules, times * coarse_unit(scoring, _MOST_LEVELS), _MOST_LEVELS)
        if turns.is_bounded:
            break
    return turns


def _rescaled(lender: Shipped, rules: Rules, scale: float) -> Singles:
    """The lender's chances for sides that are as many lucky turns from the target."""
    unopened = lender.duel.standings.unopened
    wins = lender.duel.table.wins[:, unopened:, unopened:]
    wins = wins if seats_differ(rules) else wins.mean(axis=0, keepdims=True)
    rows = np.arange(wins.shape[1])
    size = max(1, min(int(len(rows) / scale), _MOST_ROWS))
    places = len(rows) - np.arange(size, 0, -1) * scale
    for _ in range(2):
        wins = np.array(
            [[np.interp(places, rows, column) for column in table.T] for table in wins], np.float32
        )
    return wins


def _with_instant_wins(wins: Singles, turns: Turns, a_turn: float) -> Singles:
    """The scores count only if nobody wins at once before the leader is home."""
    in_a_turn, turns_to_go = instant_wins_in_a_turn(turns.menus), np.arange(wins.shape[1], 0, -1) / a_turn
    scores_count = (1 - in_a_turn) ** (2 * np.minimum.outer(turns_to_go, turns_to_go) + 2)
    return np.asarray(scores_count * wins + (1 - scores_count) / (2 - in_a_turn), np.float32)


def _lucky_turn(turns: Turns) -> float:
    """Its size in units. How safe a lead is depends more on the big turns than on the usual one."""
    stakes, reach = np.arange(1.0, len(turns.reach)), turns.reach[1:, turns.menus.full]
    # The last row is what an instant win adds to all.
    weights = stakes * np.maximum(reach - turns.reach[-1, turns.menus.full] * turns.menus.instant.any(), 0)
    return float(np.average(stakes, weights=weights)) if weights.any() else 1.0
