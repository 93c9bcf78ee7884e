"""The sentences under the strategy card's table."""

from collections.abc import Iterator

from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.banking import has_final_round
from zilch.games.zilch.rules.words import words_of

from ..solver.solution import Solution

THE_TARGET = "at the target"


def notes_on(solution: Solution, *, names_the_target: bool, scores_in_round: int | None) -> tuple[str, ...]:
    """`scores_in_round` is the round that Behind and Ahead are for, if the card has those columns."""
    rules, notes = solution.rules, list(_on_a_turn(solution.rules))
    if names_the_target:
        notes.append(f"{THE_TARGET.capitalize()}: roll on until a bank would take you to {rules.target:,}.")
    if rules.opening > rules.min_bank:
        notes.append(f"It takes {rules.opening:,} to {words_of(rules.preset).open}; until then, roll on.")
    if scores_in_round and rules.rounds:
        notes.append(f"Behind and Ahead are for the first of two players, in round {scores_in_round:,}.")
    elif scores_in_round and rules.equal_turns and has_final_round(rules):
        notes.append("Behind and Ahead are for the first of two players.")
    if solution.can_reach_the_target:
        notes.append(_on_the_target(rules))
    if rules.rounds:
        notes.append("In the last round, never bank behind the leader.")
    elif has_final_round(rules):
        notes.append("On your last turn, never bank short of the lead.")
    return tuple(notes)


def _on_a_turn(rules: Rules) -> Iterator[str]:
    if rules.single_one and rules.single_five and not rules.keep_all:
        to_bank = "" if rules.confirm else " To bank, keep all that score."
        yield f"To roll on, keep few dice: a lone 1 or 5 often beats both.{to_bank}"
    if rules.confirm:
        yield "After a combo of three or more dice you must roll on, whatever the stake."
    if rules.wild:
        yield f"Every {rules.wild} is wild, and the risks and stakes here allow for that."
    if rules.add_to_set:
        yield "These are for a roll with no set to add to. With one, it can pay to be bolder."
    if rules.double_down != "off" or rules.sniper or rules.sabotage:
        yield "These are for a plain turn. The coach says when to use the house rules."
    if rules.instant_win:
        yield "Play for most points leaves out the chance of an instant win."


def _on_the_target(rules: Rules) -> str:
    if rules.exact_finish:
        return (
            f"No keep may pass {rules.target:,}, so rolls close to it are riskier than shown. "
            "Hit it exactly, and a bank is always allowed and wins."
        )
    if not has_final_round(rules):
        return f"Whatever the stake, a bank that takes you to {rules.target:,} wins at once."
    chance = "roll" if rules.final_single_roll else "turn"
    if rules.equal_turns:
        return (
            f"Pass the target by as much as you dare, since the seats after yours get one more {chance}. "
            "The last seat wins by getting there first."
        )
    return f"Pass the target by as much as you dare, since everybody else gets one more {chance}."
