"""The moves that change who plays and for how long: leaving, joining and calling the last round."""

from zilch.core.moves import Move

from .action import ZilchAction
from .ending import finish_if_deserted, pass_dice, with_last_round
from .state import EndedTurn, Side, State
from .turn import settle

MOST_PLAYERS = 12


class Leave(ZilchAction):
    do = "leave"
    noun = "leaving"
    who = "anyone"
    listed = False

    def play(self, state: State, move: Move) -> State:
        index = state.side_of(move.by)
        rotation = tuple(player for player in state.sides[index].rotation if player != move.by)
        state = state.with_side(index, rotation=rotation)
        state = state.with_news("leave", move.by, f"{move.by} left the game.")
        if rotation:
            return state
        if index != state.turn.side:
            return finish_if_deserted(state)
        ended = EndedTurn(state.turn, move.by, state.round, "leave", state.moves_played)
        state = finish_if_deserted(settle(state, ended))
        return state if state.over else pass_dice(state._replace(roll=None))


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

    def play(self, state: State, move: Move) -> State:
        state = state._replace(sides=(*state.sides, Side(move.by, (move.by,), (move.by,))))
        return state.with_news("join", move.by, f"{move.by} joined the game.")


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

    def play(self, state: State, move: Move) -> State:
        return with_last_round(state, move.by)


TABLE_ACTIONS = (Leave(), Join(), LastRound())
