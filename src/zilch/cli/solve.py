"""`zilch solve`"""

import time

from zilch.core.dice import count_dice
from zilch.games.zilch.rule_set import Rules
from zilch.strategy.coach.shown import Strategy

from .coaching import caveat, percent, solving
from .options import JsonOption, RulesOption, SetOption, chosen_rules, print_json


def solve(rules: RulesOption = None, settings: SetOption = None, as_json: JsonOption = False) -> None:
    """Work out the best play, and print its strategy card."""
    chosen = chosen_rules(Rules, rules, settings)
    with solving() as watch:
        from zilch.strategy.coach.card import strategy_of
        from zilch.strategy.solver.solution import Solution
        from zilch.strategy.solver.warm_up import compile_the_solver

        compile_the_solver()
        began = time.perf_counter()
        strategy = strategy_of(Solution(chosen, watch=watch))
        seconds = time.perf_counter() - began
    if as_json:
        print_json({**strategy.model_dump(mode="json"), "seconds": seconds})
    else:
        print("\n".join([*_lines(strategy), f"Solved in {seconds:.2f} s."]))


def _lines(card: Strategy) -> list[str]:
    points = "no limit" if card.points_per_turn is None else f"{card.points_per_turn:,.2f}"
    widths = [
        2 + max(len(column.title), len(column.detail), *(len(line.in_words[at]) for line in card.lines))
        for at, column in enumerate(card.columns)
    ]

    def row(first: str, second: str, cells: list[str]) -> str:
        return f"{first:<7}{second:>6}" + "".join(map(str.rjust, cells, widths))

    return [
        f"Points a turn:      {'' if card.points_exact else '~'}{points}",
        f"First of two wins:  {percent(card.first_player_wins, card.exact)}",
        f"Rounds for two:     about {card.rounds:,.0f}",
        "",
        "Bank from this stake:",
        row("To roll", "Risk", [column.title for column in card.columns]),
        row("", "", [column.detail for column in card.columns]),
        *(row(count_dice(line.dice), f"{line.zilch_chance:.0%}", list(line.in_words)) for line in card.lines),
        "",
        *card.notes,
        *caveat(card.doubt),
    ]
