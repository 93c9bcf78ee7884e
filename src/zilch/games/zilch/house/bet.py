"""The betting round: the bettor who banks most in a round is paid by the others."""

from dataclasses import replace

from pydantic import Field

from zilch.core.model import Model
from zilch.core.moves import Move, offered
from zilch.core.names import listed
from zilch.core.points import Points
from zilch.core.timers import Pause, Timers

from ..play.action import ZilchAction
from ..play.house_rule import HouseRule, Offer
from ..play.state import State
from ..play.turn_moves import TURN_ACTIONS

_CLOSE_THE_BETS = tuple(action.do for action in TURN_ACTIONS if action.is_throw or action.is_total)


class Keys(Model):
    bet: Points = Field(
        default=0, title="Betting round", description="Points bet on a round's best bank. 0 is off."
    )


class Bet(HouseRule[State, Keys], ZilchAction):
    key = do = "bet"
    title = "Betting round"
    who = "anyone"
    aside = True

    def note(self, rules: Keys) -> str:
        return (
            f"bet before a round starts. The bettor who banks most in it takes {rules.bet:,} from each other."
        )

    def pays(self, rules: Keys) -> int:
        return rules.bet

    def refusal(self, state: State, move: Move) -> str | None:
        if state.final_order:
            return "There is no betting in the final round."
        if state.side_of(move.by) in self._banks(state):
            return f"{state.sides[state.side_of(move.by)].name} has bet on this round already."
        if state.turn.rolls or (state.last_turn and state.last_turn.round == state.round):
            return "Bets are closed until the next round starts."
        return None

    def change(self, state: State, move: Move) -> None:
        state.mark_game(self.key, {**self._banks(state), state.side_of(move.by): 0})
        state.tell(self.key, move.by, f"{move.by} bet {self._bet(state):,}.")

    def after_turn(self, state: State) -> None:
        banks, ended = self._banks(state), state.last_turn
        if ended and ended.turn.side in banks:
            banks[ended.turn.side] = ended.banked
        state.mark_game(self.key, {} if state.round_is_complete else banks)
        if not state.round_is_complete or len(banks) < 2:
            return
        winner, *losers = sorted(banks, key=lambda side: -banks[side])
        if banks[winner] == banks[losers[0]]:
            state.tell("bet_void", None, "Nobody won the bet.")
            return
        for loser in losers:
            state.transfer(self._bet(state), source=loser, to=winner)
        text = f"{state.sides[winner].name} won the bet: {self._bet(state) * len(losers):,}."
        state.tell("bet_won", None, text)

    def timers(self, state: State, timers: Timers) -> Timers:
        able = tuple(name for name in state.opponents if not self.refusal(state, offered(name, self.do)))
        pause = Pause(f"bet {state.round}", self.do, able, blocks=_CLOSE_THE_BETS)
        return replace(timers, pause=pause) if able else timers

    def status(self, state: State) -> str:
        names = [state.sides[side].name for side in self.used_by(state)]
        return f"{listed(names) if len(names) < 3 else f'{len(names)} players'} bet" if names else ""

    def used_by(self, state: State) -> tuple[int, ...]:
        return tuple(sorted(self._banks(state)))

    def offer(self, state: State, move: Move) -> Offer:
        return Offer(move=move, label=f"{move.by} bets {self._bet(state):,}", points=self._bet(state))

    def _bet(self, state: State) -> int:
        return self.keys(state.rules).bet

    def _banks(self, state: State) -> dict[int, int]:
        """What each side that is in this round's bet has banked in it."""
        return {
            side: banked
            for side, banked in state.marks.get(self.key, {}).items()
            if not state.sides[side].left
        }
