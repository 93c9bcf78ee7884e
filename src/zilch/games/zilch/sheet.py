"""The score sheet by round, and the honours of a game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from zilch.core.views import Honour, Sheet, SheetCell

from .luck import Tally
from .state import EndedTurn, State
from .words import Words


def sheet_of(states: Iterable[State]) -> Sheet:
    ended: list[EndedTurn] = []
    totals: dict[int, dict[str, int]] = {}
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    roller = ""
    for state in states:
        if state.roll and state.roll.move == state.moves_played and state.roll.rethrown is None:
            tallies[roller].count(state)
        roller = "" if state.over else state.player
        round_now = state.round
        if state.last_turn and (not ended or state.last_turn is not ended[-1]):
            ended.append(state.last_turn)
            round_now = state.last_turn.round
        totals[round_now] = {side.name: side.score for side in state.sides}

    turns = {(turn.round, state.sides[turn.turn.side].name): _entry(turn, state.words) for turn in ended}
    rounds = tuple(
        {name: SheetCell(turn=turns.get((number, name), ""), total=total) for name, total in row.items()}
        for number, row in totals.items()
    )
    luck = tuple(tally.luck(player, state.words) for player, tally in tallies.items())
    names = tuple(side.name for side in state.sides)
    return Sheet(names=names, rounds=rounds, honours=tuple(_honours(ended, state.words)), luck=luck)


def _entry(ended: EndedTurn, words: Words) -> str:
    return {"bank": f"+{ended.banked:,}", "zilch": words.zilch, "leave": "left"}[ended.how]


def _honours(ended: list[EndedTurn], words: Words) -> Iterator[Honour]:
    if banks := [turn for turn in ended if turn.how == "bank"]:
        best = max(banks, key=lambda turn: turn.banked)
        yield Honour(title="Best turn", who=best.player, text=f"{best.banked:,} in round {best.round}")
    if losses := [turn for turn in ended if turn.how == "zilch" and turn.turn.stake]:
        worst = max(losses, key=lambda turn: turn.turn.stake)
        text = f"{worst.turn.stake:,} lost in round {worst.round}"
        yield Honour(title=f"Cruellest {words.zilch}", who=worst.player, text=text)
