"""`zilch advise`"""

import re
from typing import Annotated

from typer import Argument, Option

from zilch import games
from zilch.core.errors import ZilchError, quoted
from zilch.core.records import Record
from zilch.core.rules import find_name
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.views.view import ZilchView
from zilch.strategy.coach import desk
from zilch.strategy.coach.shown import Advice

from .coaching import advice_lines, solution_of
from .options import JsonOption, RulesOption, SetOption, chosen_rules, print_json, read_file


def advise(
    dice: Annotated[
        list[str] | None, Argument(metavar="DICE", help="The roll, such as 115234 or 1 1 5.")
    ] = None,
    scores: Annotated[
        str | None, Option(metavar="MINE,NEXT,...", help="Everybody's, in playing order from yours.")
    ] = None,
    stake: Annotated[
        str | None, Option(metavar="N", help="What this turn had earned before this roll.")
    ] = None,
    seat: Annotated[
        str | None, Option(metavar="N", help="Your place in a round, under equal_turns or rounds.")
    ] = None,
    in_round: Annotated[str | None, Option("--round", metavar="N", help="This round, under rounds.")] = None,
    open_set: Annotated[
        str | None, Option(metavar="DICE", help='The set that you can add to, such as 444, or "" for none.')
    ] = None,
    record: Annotated[
        str | None,
        Option(metavar="FILE", help="In place of all that: a game so far, or - for standard input."),
    ] = None,
    player: Annotated[
        str | None,
        Option("--for", metavar="NAME", help="With --record: whom to advise, if not the one on turn."),
    ] = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Roll or bank? Show each choice with its chance of winning.

    It goes on from a roll, or from the end of a record.
    """
    from zilch.strategy.coach.position import Question, answer

    if record is not None:
        if (
            dice
            or settings
            or any(given is not None for given in (scores, stake, seat, in_round, open_set, rules))
        ):
            raise ZilchError(
                "A record holds the dice, the scores and the rules, so give --record without them."
            )
        advice = _at_the_end(Record.read(read_file(record)), player, every_call=as_json)
    elif player is not None:
        raise ZilchError("--for names a player in a record, so give --record too.")
    elif not dice or scores is None:
        raise ZilchError(
            "Give the dice and --scores, as in: zilch advise 115234 --scores 0,0. Or give --record."
        )
    else:
        question = Question(
            " ".join(dice), split_scores(scores), "0" if stake is None else stake, seat, in_round, open_set
        )
        advice = answer(chosen_rules(Rules, rules, settings), question, solution_of)
    if as_json:
        print_json(advice.model_dump(mode="json"))
    else:
        print("\n".join(advice_lines(advice)))


def _at_the_end(record: Record, typed: str | None, *, every_call: bool) -> Advice:
    game = games.replay(record)
    if not isinstance(seen := game.view(()), ZilchView):
        raise ZilchError(desk.NO_COACH)
    if not game.up:
        raise ZilchError("This game is over, so there is nothing to advise on. Try zilch review.")
    playing = [name for side in seen.sides if not side.left for name in side.players]
    if (player := game.up[0] if typed is None else find_name(typed, playing)) is None:
        raise ZilchError(f"Nobody called {quoted(typed)} is playing in this record.")
    solution, view = solution_of(seen.rules), game.view(playing)
    assert isinstance(view, ZilchView)
    from zilch.strategy.coach.advice import advice_on

    return advice_on(solution, view, player, every_call=every_call)


def split_scores(typed: str) -> list[str]:
    """A comma parts scores, unless something else does and it stands between thousands: `9,000; 9,500`."""
    if re.search(r"[;/]|,\s", typed):
        return re.split(r"[;/]|,\s", typed)
    parts = typed.split(",")
    # Nobody writes a score of 000 or 050, and a single digit before three is more likely thousands.
    if re.search(r",0\d\d(,|$)|(^|,)[1-9],\d{3}(,|$)", typed):
        raise ZilchError("Commas part the scores, so write them without any (9000,9500) or as 9,000/9,500.")
    return parts
