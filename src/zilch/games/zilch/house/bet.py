"""The betting round: the bettor who banks most in a round is paid by the others."""

from pydantic import Field

from zilch.core.model import Model
from zilch.core.moves import Move
from zilch.core.names import listed
from zilch.core.points import Points
from zilch.core.timers import Pause, Timers
from zilch.core.values import replace

from ..action import Action
from ..house_rule import HouseRule, Offer
from ..state import State


class Keys(Model):
    bet: Points = Field(
        default=0, title="Betting round", description="Points bet on a round's best bank. 0 is off."
    )


class Bet(HouseRule[Keys], Action):
    key = do = "bet"
    title = "Betting round"
    who = "anyone"
    aside = True

    def note(self, rules: Keys) -> str:
        return (
            f"bet before a round starts. The bettor who banks most in it takes {rules.bet:,} from each other."
        )

    def refusal(self, state: State, move: Move) -> str | None:
        if state.final_order:
            return "There is no betting in the final round."
        if state.side_of(move.by) in self._banks(state):
            return f"{state.sides[state.side_of(move.by)].name} has bet on this round already."
        if state.turn.rolls or (state.last_turn and state.last_turn.round == state.round):
            return "Bets are closed until the next round starts."
        return None

    def play(self, state: State, move: Move) -> State:
        state = self._with_banks(state, {**self._banks(state), state.side_of(move.by): 0})
        return state.telling(self.key, move.by, f"{move.by} bet {state.rules.bet:,}.")

    def after_turn(self, state: State) -> State:
        banks, ended = self._banks(state), state.last_turn
        if ended and ended.turn.side in banks:
            banks = {**banks, ended.turn.side: ended.banked}
        if not state.round_is_complete:
            return self._with_banks(state, banks)
        state = self._with_banks(state, {})
        if len(banks) < 2:
            return state
        winner, *losers = sorted(banks, key=lambda side: -banks[side])
        if banks[winner] == banks[losers[0]]:
            return state.telling("bet_void", None, "Nobody won the bet.")
        for loser in losers:
            state = state.moving(state.rules.bet, source=loser, to=winner)
        text = f"{state.sides[winner].name} won the bet: {state.rules.bet * len(losers):,}."
        return state.telling("bet_won", None, text)

    def timers(self, state: State, timers: Timers) -> Timers:
        able = tuple(name for name in state.opponents if not self.refusal(state, Move(by=name, do=self.do)))
        pause = Pause(f"bet {state.round}", self.do, able, blocks=("roll", "enter"))
        return replace(timers, pause=pause) if able else timers

    def status(self, state: State) -> str:
        names = [state.sides[side].name for side in sorted(self._banks(state))]
        return f"{listed(names) if len(names) < 3 else f'{len(names)} players'} bet" if names else ""

    def offer(self, state: State, move: Move) -> Offer:
        return Offer(move=move, label=f"{move.by} bets {state.rules.bet:,}", points=state.rules.bet)

    def _banks(self, state: State) -> dict[int, int]:
        """What each side that is in this round's bet has banked in it."""
        return {
            side: banked
            for side, banked in state.marks.get(self.key, {}).items()
            if not state.sides[side].left
        }

    def _with_banks(self, state: State, banks: dict[int, int]) -> State:
        return state.marking_game(self.key, banks)
