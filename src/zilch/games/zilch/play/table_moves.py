"""The moves that change who plays and for how long: leaving, joining and calling the last round."""

from zilch.core.moves import Move

from .action import ZilchAction
from .ending import call_last_round, finish_if_deserted, pass_dice
from .state import EndedTurn, Side, State
from .turn import settle

MOST_PLAYERS = 12


class Leave(ZilchAction):
    do = "leave"
    noun = "leaving"
    who = "anyone"
    listed = False

    def change(self, state: State, move: Move) -> None:
        index = state.side_of(move.by)
        rotation = tuple(player for player in state.sides[index].rotation if player != move.by)
        state.set_side(index, state.sides[index]._replace(rotation=rotation))
        state.tell("leave", move.by, f"{move.by} left the game.")
        if rotation:
            state.player = state.side.rotation[0]
            return
        if was_on_turn := index == state.turn.side:
            settle(state, EndedTurn(state.turn, move.by, state.round, "leave", state.moves_played))
        finish_if_deserted(state)
        if was_on_turn and not state.over:
            state.roll = None
            pass_dice(state)


class Join(ZilchAction):
    do = "join"
    noun = "joining"
    only_host_can = "let a late arrival join"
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

    def change(self, state: State, move: Move) -> None:
        state.sides += (Side(move.by, (move.by,), (move.by,)),)
        state.tell("join", move.by, f"{move.by} joined the game.")


class LastRound(ZilchAction):
    do = "last_round"
    noun = "call of the last round"
    only_host_can = "call the last round"
    who = "anyone"
    listed = False

    def refusal(self, state: State, move: Move) -> str | None:
        if state.final_order:
            return "The final round has already begun."
        if state.last_round_called:
            return "This is the last round already."
        return None

    def change(self, state: State, move: Move) -> None:
        call_last_round(state, move.by)


TABLE_ACTIONS = (Leave(), Join(), LastRound())
