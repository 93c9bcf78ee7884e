"""`zilch solve`"""

from zilch.games.zilch.rule_set import Rules

from .coaching import solving
from .options import JsonOption, RulesOption, SetOption, chosen_rules, print_result


def solve(rules: RulesOption = None, settings: SetOption = None, as_json: JsonOption = False) -> None:
    """Work out the best play, and print its strategy card."""
    chosen = chosen_rules(Rules, rules, settings)
    with solving() as watch:
        from zilch.strategy.laboratory.solving import solve

        solution = solve(chosen, watch)
    print_result(solution, as_json)
