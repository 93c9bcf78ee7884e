"""`zilch puzzle`"""

import datetime
from typing import Annotated

from typer import Option

from zilch.core.dice import spell
from zilch.strategy.teacher.shown import Puzzle

from .coaching import advice_lines, solution_of
from .options import JsonOption, print_json

_OPTIONS_SHOWN = 4


def puzzle(
    date: Annotated[str | None, Option(metavar="YYYY-MM-DD", help="Another day than today.")] = None,
    answers: Annotated[bool, Option("--answers", help="Show the answers too.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Show the day's five puzzles."""
    from zilch.strategy.teacher.puzzles import puzzles_of, read_day
    from zilch.strategy.teacher.situations import RULES

    day = datetime.date.today() if date is None else read_day(date)
    solution_of(RULES)
    found = puzzles_of(day)
    if as_json:
        print_json(found.model_dump(mode="json", exclude={"puzzles": {"__all__": {"view"}}}))
        return
    print(f"The puzzles of {day}, in classic Zilch to {RULES.target:,}. What do you keep? Roll or bank?")
    for number, one in enumerate(found.puzzles, 1):
        print(f"\n{number}. {_question(one)}")
        for line in [one.lesson, *advice_lines(one, _OPTIONS_SHOWN)] if answers else ():
            print(f"   {line}")
    if not answers:
        print("\nAdd --answers to see them.")


def _question(one: Puzzle) -> str:
    mine, theirs = one.scores
    last_turn = " This is your last turn." if one.view.phase == "final_round" else ""
    stake = f"With {one.stake:,} at stake, you" if one.stake else "You"
    return f"You have {mine:,}, and your opponent {theirs:,}.{last_turn} {stake} roll {spell(one.dice)}."
