"""The score sheet by round, and the honours of a game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from zilch.core.values import replace
from zilch.core.views import Honour, Sheet, SheetCell

from .luck import Tally
from .state import EndedTurn, State
from .turn import bank_value
from .words import Words


def sheet_of(states: Iterable[State]) -> Sheet:
    ended: list[EndedTurn] = []
    totals: dict[int, dict[str, int]] = {}
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    cells: dict[tuple[int, str], SheetCell] = {}
    roller = ""
    for state in states:
        if state.roll and state.roll.move == state.moves_played and state.roll.rethrown is None:
            tallies[roller].count(state)
        roller = "" if state.over else state.player
        round_now = state.round
        if state.last_turn and (not ended or state.last_turn is not ended[-1]):
            ended.append(state.last_turn)
            round_now = state.last_turn.round
            cells[round_now, state.sides[state.last_turn.turn.side].name] = _cell(state.last_turn, state)
        totals[round_now] = {side.name: side.score for side in state.sides}

    no_turn = SheetCell(turn="", total=0)
    rounds = tuple(
        {name: cells.get((number, name), no_turn).but(total=total) for name, total in row.items()}
        for number, row in totals.items()
    )
    luck = tuple(tally.luck(player, state.words) for player, tally in tallies.items())
    names = tuple(side.name for side in state.sides)
    return Sheet(names=names, rounds=rounds, honours=tuple(_honours(ended, state.words)), luck=luck)


def _cell(ended: EndedTurn, state: State) -> SheetCell:
    text = {"bank": f"+{ended.banked:,}", "zilch": state.words.zilch, "leave": "left"}[ended.how]
    move = None if ended.how == "leave" else state.moves_played
    stake = f"It was doubled, on a stake of {ended.turn.stake:,}; give the stake before doubling."
    note = stake if bank_value(replace(state, turn=ended.turn).with_turn(stake=1)) > 1 else ""
    return SheetCell(turn=text, total=0, points=ended.banked, note=note, by=ended.player, move=move)


def _honours(ended: list[EndedTurn], words: Words) -> Iterator[Honour]:
    if banks := [turn for turn in ended if turn.how == "bank"]:
        best = max(banks, key=lambda turn: turn.banked)
        yield Honour(title="Best turn", who=best.player, text=f"{best.banked:,} in round {best.round}")
    if losses := [turn for turn in ended if turn.how == "zilch" and turn.turn.stake]:
        worst = max(losses, key=lambda turn: turn.turn.stake)
        text = f"{worst.turn.stake:,} lost in round {worst.round}"
        yield Honour(title=f"Cruellest {words.zilch}", who=worst.player, text=text)
