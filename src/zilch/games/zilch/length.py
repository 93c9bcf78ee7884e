"""About how long a game takes, for the set-up screen."""

from random import Random

from .odds import HANDS, greedy_outcomes, zilch_chance
from .rules import Rules
from .scoring import ALL_DICE, scoring_of

_TURNS_SAMPLED = 1000
_MOST_ROLLS = 20
_RISK_TAKEN = 0.1
_SECONDS_A_ROLL = 6
_SECONDS_A_TURN = 6


def minutes_each(rules: Rules) -> float:
    """Samples the turns of a player who keeps the most points and rolls on only while that is safe."""
    scoring, source = scoring_of(rules), Random(0)
    risks = {count: zilch_chance(scoring, count) for count in HANDS}
    outcomes = {count: {**greedy_outcomes(scoring, count), (0, 0): risks[count]} for count in HANDS}
    banked = rolls = 0
    for _ in range(_TURNS_SAMPLED):
        stake, count = 0, ALL_DICE
        for _ in range(_MOST_ROLLS):
            rolls += 1
            points, count = source.choices(list(outcomes[count]), list(outcomes[count].values()))[0]
            stake = stake + points if points else 0
            if not points or (stake >= rules.min_bank and risks[count] > _RISK_TAKEN):
                break
        banked += stake
    seconds = rolls * _SECONDS_A_ROLL + _TURNS_SAMPLED * _SECONDS_A_TURN
    return round(rules.target / max(banked, 1) * seconds / 60, 2)
