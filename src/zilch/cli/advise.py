"""`zilch advise`"""

import re
from typing import Annotated

from typer import Argument, Option

from zilch.core.errors import ZilchError
from zilch.games.zilch.rule_set import Rules

from .coaching import advice_lines, solution_of
from .options import JsonOption, RulesOption, SetOption, chosen_rules, print_json


def advise(
    dice: Annotated[list[str], Argument(metavar="DICE", help="The roll, such as 115234 or 1 1 5.")],
    scores: Annotated[str, Option(metavar="MINE,NEXT,...", help="Everybody's, in playing order from yours.")],
    stake: Annotated[str, Option(metavar="N", help="What this turn had earned before this roll.")] = "0",
    seat: Annotated[
        str | None, Option(metavar="N", help="Your place in a round, under equal_turns or rounds.")
    ] = None,
    in_round: Annotated[str | None, Option("--round", metavar="N", help="This round, under rounds.")] = None,
    open_set: Annotated[
        str | None, Option(metavar="DICE", help='The set that you can add to, such as 444, or "" for none.')
    ] = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show each way on from a roll, with its chance of winning."""
    from zilch.strategy.coach.position import Question, answer

    chosen = chosen_rules(Rules, rules, settings)
    question = Question(" ".join(dice), split_scores(scores), stake, seat, in_round, open_set)
    advice = answer(chosen, question, solution_of)
    if as_json:
        print_json(advice.model_dump(mode="json"))
    else:
        print("\n".join(advice_lines(advice)))


def split_scores(typed: str) -> list[str]:
    """A comma parts scores, unless something else does and it stands between thousands: `9,000; 9,500`."""
    if re.search(r"[;/]|,\s", typed):
        return re.split(r"[;/]|,\s", typed)
    parts = typed.split(",")
    # Nobody writes a score of 000 or 050, and a single digit before three is more likely thousands.
    if re.search(r",0\d\d(,|$)|(^|,)[1-9],\d{3}(,|$)", typed):
        raise ZilchError("Commas part the scores, so write them without any (9000,9500) or as 9,000/9,500.")
    return parts
