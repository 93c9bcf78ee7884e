"""`zilch simulate`"""

import hashlib
import secrets
from typing import Annotated

from typer import Argument, Option

from zilch.core.errors import ZilchError
from zilch.core.points import whole_number
from zilch.games.zilch.rule_set import Rules
from zilch.strategy.solver.compiling import is_compiled

from .coaching import COMPILING, progress_bar
from .options import JsonOption, RulesOption, SetOption, chosen_rules, print_json


def simulate(
    bots: Annotated[
        list[str],
        Argument(
            metavar="BOT",
            help="Two or more of rookie, cautious, reckless, points, perfect or file.py:function.",
        ),
    ],
    games: Annotated[str, Option(metavar="N", help="How many games.")] = "10000",
    seed: Annotated[str | None, Option(metavar="S", help="The same seed gives the same result.")] = None,
    swap: Annotated[bool, Option("--swap", help="Rotate the seats from game to game.")] = False,
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play bots against each other, and show how often each wins."""
    chosen, seed = chosen_rules(Rules, rules, settings), secrets.token_hex(4) if seed is None else seed
    try:
        count = whole_number(games)
    except ValueError as error:
        raise ZilchError(f"--games {error}.") from None
    number = int.from_bytes(hashlib.sha256(seed.encode(errors="replace")).digest()[:8])
    with progress_bar() as bar:
        task = bar.add_task("Getting ready" if is_compiled() else COMPILING, total=None)
        from zilch.strategy.simulator import match

        outcome = match.simulate(
            chosen,
            bots,
            count,
            number,
            swap=swap,
            on_progress=lambda played: bar.update(task, description="Playing", total=count, completed=played),
            watch=lambda share: bar.update(task, description="Solving", total=1, completed=share),
        )
    intervals = [outcome.interval(bot) for bot in range(len(bots))]
    if as_json:
        fixed = {"games": count, "wins": outcome.wins, "seconds": outcome.seconds}
        print_json({**fixed, "intervals": intervals, "seed": seed, "engine": bool(outcome.on_engine)})
        return
    for bot, wins, (low, high) in zip(bots, outcome.wins, intervals, strict=True):
        print(f"{wins / count:7.2%}  ({low:.2%} to {high:.2%})  {bot}")
    seats = "the seats rotating" if swap else "the first always starting"
    print(f"{count:,} games in {outcome.seconds:.2f} s, with {seats} and seed {seed}. Intervals are 95%.")
    if outcome.on_engine:
        print(f"They ran on the engine, which is far slower: {outcome.on_engine}.")
