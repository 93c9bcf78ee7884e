"""The rule sets whose solutions are shipped, and which of them is nearest to another. It needs no NumPy."""

from collections.abc import Iterator
from functools import cache

from zilch.core.dice import FACES
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.banking import has_final_round
from zilch.games.zilch.rules.keys import BankingKeys, ScoringKeys

SOLVED_KEYS = (
    *ScoringKeys.model_fields,
    *BankingKeys.model_fields,
    "double_down",
    "sniper",
    "sabotage",
    "piggyback",
)
"""No other key changes a solution's tables."""
KEYS_OF_A_TURN = frozenset((*ScoringKeys.model_fields, "hot_dice", "confirm", "instant_win", "sniper"))
"""Nor any other its `Turns`."""


def covers(solved: Rules, rules: Rules) -> bool:
    """Whether a solution holds that of these rules.

    A shorter game is a longer one's end, unless it matters whether a side has opened or what it has to lose.
    """
    differing = _differing(solved, rules)
    minds_the_start = rules.opening > rules.min_bank or rules.piggyback or rules.double_down == "total"
    return not differing or (differing == {"target"} and rules.target < solved.target and not minds_the_start)


@cache
def shipped() -> dict[str, Rules]:
    """By the name of the file."""
    by_name: dict[str, Rules] = {}
    for rules in _offered():
        if not any(covers(solved, rules) for solved in by_name.values()):
            twist = f"-wild-{rules.wild}" if rules.wild else "-equal-turns" * rules.equal_turns
            by_name[f"{rules.preset}{twist}-{rules.target}.npz"] = rules
    return by_name


def nearest_first(rules: Rules) -> list[str]:
    """The shipped files that can lend to these rules. If one covers them, that is the first."""

    def distance(name: str) -> tuple[float, ...]:
        other = shipped()[name]
        differing = _differing(other, rules)
        # The way that a game ends shapes a table most, and then how much its turns vary.
        return (
            not covers(other, rules),
            seats_differ(rules) != seats_differ(other),
            # The last rows of an exact finish are its scoring's own.
            other.exact_finish != (rules.exact_finish and not differing & KEYS_OF_A_TURN),
            has_final_round(rules) != has_final_round(other),
            bool(rules.wild) != bool(other.wild),
            len(differing & ScoringKeys.model_fields.keys()),
            len(differing - {"target"}),
            -other.target,
        )

    def can_lend(other: Rules) -> bool:
        has_plain_standings = not (other.third_zilch_penalty or other.sabotage or other.double_down != "off")
        return covers(other, rules) or (has_plain_standings and bool(other.rounds) == bool(rules.rounds))

    return sorted((name for name, other in shipped().items() if can_lend(other)), key=distance)


def seats_differ(rules: Rules) -> bool:
    return rules.equal_turns and has_final_round(rules)


def _differing(one: Rules, other: Rules) -> set[str]:
    """Any limit on the rounds is estimated from the same tables."""
    differing = {key for key in SOLVED_KEYS if getattr(one, key) != getattr(other, key)}
    return differing - {"rounds"} if one.rounds and other.rounds else differing


def _offered() -> Iterator[Rules]:
    """What set-up offers without the rules editor: each preset, wild face and length.

    Last comes a game of equal turns to borrow from, since no preset has a table for each seat.
    """
    for name, preset in Rules.presets.items():
        # `read` would go through every roll, to check that the rules can be played.
        usual = Rules.model_validate(Rules.over_preset({"preset": name}))
        for wild in FACES if usual.wild else (0,):
            long = preset.wild_targets.get(wild, usual.target)
            yield from (usual.but(wild=wild, target=target) for target in (long, long // 2))
    yield Rules().but(equal_turns=True, target=5000)
