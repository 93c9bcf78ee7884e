"""Bunco's one move with the table's dice."""

from dataclasses import replace

from zilch.core.dice import spell
from zilch.core.moves import Move

from ..rounds.actions import Throw
from .rules import BUNCO, points_of
from .state import BuncoState


class Roll(Throw[BuncoState]):
    # `play` asks for the dice, so that a game with real ones refuses any roll for the true reason.
    needs = ()
    may_have = ("dice",)

    def dice_needed(self, state: BuncoState, move: Move) -> int:
        return 0 if state.is_reported else 3

    def refusal(self, state: BuncoState, move: Move) -> str | None:
        if state.is_reported:
            return "With real dice, a table reports only who won and who rolled a Bunco."
        table = state.table_of(move.by)
        if table.done:
            return "Your table has finished this round, and waits for the others."
        return None if table.roller == move.by else f"At your table it is {table.roller}'s turn."

    def play(self, state: BuncoState, move: Move) -> BuncoState:
        move.check_fields(("dice",), ())
        table, dice = state.table_of(move.by), move.dice or ()
        points, is_own = points_of(dice, state.target), table.seats[table.up] == move.by
        if state.rules.wipes_out(dice, state.target):
            kind, outcome = "wipeout", "a wipeout! The pair is back to 0."
            table = table.wiped_out().passing(state.bell)
        elif points:
            kind, outcome = ("bunco", "Bunco!") if points == BUNCO else ("roll", f"+{points}.")
            table = table.scoring(points)
        else:
            kind, outcome, table = "roll", "nothing.", table.passing(state.bell)
        said = f"{move.by} rolled {spell(dice)}{'' if is_own else ' for a ghost'}: {outcome}"
        table = replace(table, dice=dice, thrown_at=state.moves_played, said=said)
        state = state.with_table_of(move.by, table).telling(kind, move.by, said)
        return (state.with_bunco(move.by) if kind == "bunco" and is_own else state).settled()
