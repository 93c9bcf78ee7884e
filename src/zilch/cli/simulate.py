"""`zilch simulate` and `zilch tournament`"""

from typing import Annotated

from typer import Argument, Option

from zilch.core.errors import ZilchError
from zilch.core.points import whole_number
from zilch.games.zilch.rule_set import Rules
from zilch.strategy.laboratory.standings import USUALLY_JUDGED

from .coaching import progress
from .options import JsonOption, RulesOption, SetOption, chosen_rules, print_result

BotsArgument = Annotated[
    list[str],
    Argument(
        metavar="BOT", help="Two or more of rookie, cautious, reckless, points, perfect or file.py:function."
    ),
]
SeedOption = Annotated[str | None, Option(metavar="S", help="The same seed gives the same result.")]


def simulate(
    bots: BotsArgument,
    games: Annotated[str, Option(metavar="N", help="How many games.")] = "10000",
    seed: SeedOption = None,
    swap: Annotated[bool, Option("--swap", help="Rotate the seats from game to game.")] = False,
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play bots against each other, and show how often each wins."""
    chosen, count = chosen_rules(Rules, rules, settings), _count("--games", games)
    with progress() as report:
        from zilch.strategy.simulator.match import simulate

        result = simulate(chosen, bots, count, seed, swap=swap, report=report)
    print_result(result, as_json)


def tournament(
    bots: BotsArgument,
    games: Annotated[str, Option(metavar="N", help="How many games each pair plays.")] = "10000",
    judged: Annotated[
        str, Option(metavar="N", help="How many of them the coach judges, for the regret.")
    ] = str(USUALLY_JUDGED),
    seed: SeedOption = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play every pair of bots, and show what each gives away."""
    chosen = chosen_rules(Rules, rules, settings)
    counts = _count("--games", games), _count("--judged", judged)
    with progress() as report:
        from zilch.strategy.laboratory.round_robin import tournament

        result = tournament(chosen, bots, *counts, seed, report=report)
    print_result(result, as_json)


def _count(option: str, typed: str) -> int:
    try:
        return whole_number(typed)
    except ValueError as error:
        raise ZilchError(f"{option} {error}.") from None
