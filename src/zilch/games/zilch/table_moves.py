"""The moves that change who plays and for how long: leaving, joining and bedtime."""

from zilch.core.moves import Move
from zilch.core.values import replace

from .action import Action
from .ending import finish_if_deserted, pass_dice
from .state import EndedTurn, Side, State
from .turn import settle

MOST_PLAYERS = 12


class Leave(Action):
    do = "leave"
    who = "anyone"
    listed = False

    def play(self, state: State, move: Move) -> State:
        index = state.side_of(move.by)
        rotation = tuple(player for player in state.sides[index].rotation if player != move.by)
        state = state.with_side(index, rotation=rotation)
        state = state.telling("leave", move.by, f"{move.by} left the game.")
        if rotation:
            return state
        if index != state.turn.side:
            return finish_if_deserted(state)
        state = finish_if_deserted(settle(state, EndedTurn(state.turn, move.by, state.round, "leave")))
        return state if state.over else pass_dice(replace(state, roll=None))


class Join(Action):
    do = "join"
    who = "newcomer"
    undoable = False
    listed = False

    def refusal(self, state: State, move: Move) -> str | None:
        if state.in_teams:
            return "Nobody can join a game of teams late."
        if state.final_order:
            return "Nobody can join in the final round."
        if any(side.name.casefold() == move.by.casefold() for side in state.sides):
            return f"This game already has a player called {move.by}."
        if len(state.sides) >= MOST_PLAYERS:
            return f"The table is full, with {MOST_PLAYERS} players."
        return None

    def play(self, state: State, move: Move) -> State:
        state = replace(state, sides=(*state.sides, Side(move.by, (move.by,), (move.by,))))
        return state.telling("join", move.by, f"{move.by} joined the game.")


class LastRound(Action):
    do = "last_round"
    who = "anyone"
    listed = False

    def refusal(self, state: State, move: Move) -> str | None:
        if state.final_order:
            return "The final round has already begun."
        if state.last_round_called:
            return "The last round has already been called."
        return None

    def play(self, state: State, move: Move) -> State:
        state = replace(state, last_round_called=True)
        return state.telling("last_round", move.by, "Last round! The highest score wins.")
