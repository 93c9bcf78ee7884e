"""About how long a game takes, for the set-up screen."""

from math import inf
from random import Random

from ..rule_set import Rules
from ..rules.odds import greedy_outcomes, zilch_chance
from ..rules.scoring import scoring_of

_TURNS_SAMPLED = 1000
_MOST_ROLLS = 20
_RISK_TAKEN = 0.1
_SECONDS_A_ROLL = 6
_SECONDS_A_TURN = 6


def minutes_each(rules: Rules) -> float:
    """Samples the turns of a player who keeps the most points and rolls on only while that is safe."""
    scoring, source = scoring_of(rules), Random(0)
    risks = {count: zilch_chance(scoring, count) for count in scoring.hands}
    outcomes = {count: {**greedy_outcomes(scoring, count), (0, 0): risks[count]} for count in scoring.hands}
    banked = rolls = 0
    for _ in range(_TURNS_SAMPLED):
        stake, count = 0, scoring.dice
        for _ in range(_MOST_ROLLS):
            rolls += 1
            points, count = source.choices(list(outcomes[count]), list(outcomes[count].values()))[0]
            stake = stake + points if points else 0
            if not points or (stake >= rules.min_bank and risks[count] > _RISK_TAKEN):
                break
        banked += stake
    seconds = rolls * _SECONDS_A_ROLL + _TURNS_SAMPLED * _SECONDS_A_TURN
    turns = min(rules.target / max(banked, 1) * _TURNS_SAMPLED, rules.rounds or inf)
    return round(turns * seconds / _TURNS_SAMPLED / 60, 2)
