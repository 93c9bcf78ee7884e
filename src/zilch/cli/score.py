"""`zilch score`"""

from typing import Annotated

from typer import Argument

import zilch
from zilch.core.dice import spell
from zilch.games.zilch.rules.scoring import scoring_of
from zilch.games.zilch.rules.words import words_of

from .options import JsonOption, RulesOption, SetOption, chosen_rules, print_json


def score(
    dice: Annotated[list[str], Argument(metavar="DICE", help="One roll, such as 115234 or 1 1 5.")],
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show every way to keep from a roll, and what each is worth."""
    chosen = chosen_rules(zilch.Rules, rules, settings)
    keeps = zilch.score(" ".join(dice), chosen)
    if as_json:
        listed = [{"dice": keep.dice, "points": keep.points} for keep in keeps]
        print_json({"best": keeps[0].points if keeps else 0, "keeps": listed})
    elif not keeps:
        print(f"{words_of(chosen.preset).zilch.capitalize()}! Nothing scores.")
    else:
        for keep in keeps:
            print(f"{keep.points:>6,}  {spell(keep.dice):<11}  {scoring_of(chosen).label(keep)}")
