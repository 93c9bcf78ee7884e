"""Sniper: call a combo before a roll. It pays twice, and anything else is a zilch."""

from collections.abc import Iterable
from functools import lru_cache

from pydantic import Field

from zilch.core.dice import count_dice
from zilch.core.errors import quoted
from zilch.core.model import Model
from zilch.core.moves import Move
from zilch.core.values import replace

from ..action import Action
from ..combos import Combo
from ..house_rule import HouseRule, Offer
from ..odds import rolls
from ..scoring import Keep, Scoring
from ..state import State
from ..turn_moves import why_no_roll


class Keys(Model):
    sniper: bool = Field(
        default=False, title="Sniper", description="Call a combo: it pays twice, or you zilch."
    )


class Sniper(HouseRule[Keys], Action):
    key = "sniper"
    title = "Sniper"
    do = "call"
    needs = ("combo",)

    def note(self, rules: Keys) -> str:
        return (
            "call a combo before a roll. Roll it and its value is added again; miss it and the turn is lost."
        )

    def offers(self, state: State, player: str) -> Iterable[Move]:
        combos = state.scoring.combos.values()
        return [
            Move(by=player, do=self.do, combo=one.name) for one in combos if one.size <= len(state.turn.hand)
        ]

    def refusal(self, state: State, move: Move) -> str | None:
        if reason := why_no_roll(state):
            return reason
        combo, hand = state.scoring.combos.get(move.combo or ""), len(state.turn.hand)
        if combo is None:
            return (
                f"{quoted(move.combo)} is no combo that can be called here."
                if move.combo
                else "There is no combo to call."
            )
        return f"{count_dice(hand)} cannot make {combo.label}." if combo.size > hand else None

    def play(self, state: State, move: Move) -> State:
        combo = state.scoring.combos[move.combo or ""]
        state = state.marking_turn(self.key, {state.turn.rolls + 1: combo})
        return state.telling("call", move.by, f"{move.by} called {combo.label}.")

    def forbids(self, state: State, move: Move) -> str | None:
        if self._coming(state) and move.do in ("double_down", "piggyback", "call", "enter", "bank"):
            return "After a call you must roll."
        combo = self._rolled_for(state)
        if combo and state.turn.must_keep and move.do == "keep":
            hits = state.scoring.contains(move.dice or (), combo)
            return None if hits else f"The keep must hold {combo.label}, as called."
        return None

    def keeps(self, state: State, keeps: tuple[Keep, ...]) -> tuple[Keep, ...]:
        if (combo := self._rolled_for(state)) is None:
            return keeps
        hits = (keep for keep in keeps if state.scoring.contains(keep.dice, combo))
        return tuple(replace(keep, points=keep.points + combo.points) for keep in hits)

    def biggest_extra(self, scoring: Scoring, keep: Keep) -> int:
        return max(
            (one.points for one in scoring.combos.values() if scoring.contains(keep.dice, one)), default=0
        )

    def after_roll(self, state: State) -> State:
        if (combo := self._rolled_for(state)) is None:
            return state
        if state.roll and state.roll.keeps:
            return state.telling("bullseye", state.player, f"Bullseye! {combo.points:,} extra.")
        return state.telling("miss", state.player, f"The call was {combo.label}: missed.")

    def status(self, state: State) -> str:
        combo = self._coming(state) or (self._rolled_for(state) if state.turn.must_keep else None)
        return f"Called {combo.label}" if combo else ""

    def offer(self, state: State, move: Move) -> Offer:
        combo, hand = state.scoring.combos[move.combo or ""], len(state.turn.hand)
        chance = _chance(state.scoring, combo.name, hand)
        odds = f"{chance:.0%}" if chance >= 0.1 else f"1 in {1 / chance:,.0f}"
        return Offer(
            move=move,
            label=combo.label.capitalize(),
            detail=f"{odds} for {combo.points:,} extra",
            dice=combo.example,
            points=combo.points,
            chance=chance,
            hand=hand,
        )

    def _coming(self, state: State) -> Combo | None:
        return self._calls(state).get(state.turn.rolls + 1)

    def _rolled_for(self, state: State) -> Combo | None:
        return self._calls(state).get(state.turn.rolls)

    def _calls(self, state: State) -> dict[int, Combo]:
        """The newest call, under the number of the roll that it is for."""
        return dict(state.turn.marks.get(self.key, {}))


@lru_cache(maxsize=2048)
def _chance(scoring: Scoring, combo: str, hand: int) -> float:
    hits = sum(ways for roll, ways in rolls(hand).items() if scoring.contains(roll, scoring.combos[combo]))
    return hits / int(6**hand)
