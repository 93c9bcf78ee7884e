"""`zilch review`"""

from math import floor
from typing import Annotated

from typer import Argument

from zilch.strategy.coach.review_shown import Review
from zilch.strategy.coach.shown import caveat
from zilch.strategy.teacher.shown import MISTAKES_SHOWN, GradedReview

from .coaching import solving
from .options import JsonOption, print_json, read_file

_CHART_WIDTH = 50
_BARS = " .:-=+*#%@"


def review(
    file: Annotated[str, Argument(metavar="FILE", help="A game's record, or - for standard input.")],
    as_json: JsonOption = False,
) -> None:
    """Show a game's grades, luck, skill and costliest choices."""
    from zilch.strategy.laboratory import solving as laboratory

    record = laboratory.reviewable(read_file(file))
    with solving() as watch:
        found = laboratory.review(record, watch)
    if as_json:
        print_json(found.model_dump(mode="json"))
        return
    accounts = [*_grades(found), "", *_accounts(found), ""] if found.judged else []
    print("\n".join([*_chart(found), "", *accounts, *_mistakes(found), *caveat(found.doubt)]))


def _chart(found: Review) -> list[str]:
    last = len(found.steps) - 1
    steps = [found.steps[round(place * last / (_CHART_WIDTH - 1))] for place in range(_CHART_WIDTH)]
    lines = [f"The chance of winning, from start to end ({_BARS[1]} is low, {_BARS[-1]} is high)"]
    for player in found.players:
        bars = (_BARS[round(step.chances.get(player.name, 0) * (len(_BARS) - 1))] for step in steps)
        lines.append(f"|{''.join(bars)}| {player.name}")
    return lines


def _grades(found: GradedReview) -> list[str]:
    about = "" if found.exact else "~"
    lines = ["Grade     Given away a decision   Decisions"]
    for one in found.grades:
        # Rounded down, so that it never shows as the next band's.
        given_away = f"{about}{floor(one.given_away * 10_000) / 10_000:.2%}" if one.decisions else "-"
        lines.append(f"{one.band or 'Too few':<10}{given_away:>21}{one.decisions:12,}   {one.name}")
    scale = ", ".join(f"{band.name} under {band.under:.2%}" for band in found.bands if band.under)
    lines.append(f"The grades: {scale}, then {found.bands[-1].name}.")
    habits = ((one.name, one.habit) for one in found.grades if one.habit and not one.is_bot)
    return lines + [f"{name} {habit.text}, which cost {about}{habit.cost:.1%}." for name, habit in habits]


def _accounts(found: Review) -> list[str]:
    return [
        "  Start     Luck    Skill   Result   Own mistakes   Opponents'",
        *(
            f"{one.start:7.1%}{one.luck:+9.1%}{one.skill:+9.1%}{one.result:9.1%}"
            f"{0 - one.mistakes:+15.1%}{one.gifts:+13.1%}   {one.name}"
            for one in found.players
        ),
    ]


def _mistakes(found: Review) -> list[str]:
    lines = ["The costliest choices"] if found.mistakes else []
    for one in found.mistakes[:MISTAKES_SHOWN]:
        lines += [f"{-one.cost:7.1%}  {one.situation}", f"{'':9}{one.verdict}"]
    return [*lines, found.note] if found.note else lines
