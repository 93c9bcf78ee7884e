"""Refusing rules under which even the best play would take too long, before anything is solved or played."""

from zilch.core.errors import InvalidRules
from zilch.games.zilch.rules.banking import least_bank

from ..solver.solution import Solution

_MOST_TURNS = 50_000


def check_length(solution: Solution) -> None:
    """It errs on the short side. A game that gets past this is given up while it is played."""
    rules = solution.rules
    # Bets can win a game in which nobody banks.
    if rules.rounds or rules.bet:
        return
    turns = solution.turns
    reach = turns.reach[:, turns.menus.full]
    # So far out, all that is left is the chance of an instant win or of a turn without end.
    if reach[-1] * _MOST_TURNS > 1:
        return

    def level(*, opened: bool) -> int:
        least = least_bank(rules, opened=opened)
        return min(
            max(turns.at_least(min(least, rules.target) if rules.exact_finish else least), 1), turns.horizon
        )

    too_long = f"A game under these rules would take over {_MOST_TURNS:,} turns"
    if reach[level(opened=False)] * _MOST_TURNS < 1:
        key = "opening" if rules.opening > rules.min_bank else "min_bank"
        raise InvalidRules(
            f'{too_long}: hardly any turn makes the {getattr(rules, key):,} that "{key}" asks for.',
            keys=(key,),
        )
    most_a_turn = reach[1:].clip(max=reach[level(opened=True)]).sum() * turns.unit
    if most_a_turn * _MOST_TURNS < rules.target:
        raise InvalidRules(
            f'{too_long}: they bank too little for a "target" of {rules.target:,}.', keys=("target",)
        )
