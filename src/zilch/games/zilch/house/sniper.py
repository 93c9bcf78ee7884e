"""Sniper: call a combo before a roll. It pays twice, and anything else is a zilch."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from pydantic import Field

from zilch.core.dice import Dice, count_dice
from zilch.core.errors import quoted
from zilch.core.model import Model
from zilch.core.moves import Move, offered

from ..play.action import ZilchAction
from ..play.house_rule import HouseRule, Offer, Step
from ..play.state import State
from ..play.turn_moves import why_no_roll
from ..rules.combos import Combo
from ..rules.odds import rolls
from ..rules.scoring import Keep, Scoring


class Keys(Model):
    sniper: bool = Field(
        default=False, title="Sniper", description="Call a combo: it pays twice, or you zilch."
    )


class Sniper(HouseRule[State, Keys], ZilchAction):
    key = "sniper"
    title = "Sniper"
    do = "call"
    needs = ("combo",)
    step = "prepare"
    changes_keeps = True
    part_of_turn = True

    def note(self, rules: Keys) -> str:
        return (
            "call a combo before a roll. Roll it and its value is added again; miss it and the turn is lost."
        )

    def offers(self, state: State, player: str) -> Iterable[Move]:
        return _calls(state.scoring, player, len(state.turn.hand))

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

    def change(self, state: State, move: Move) -> None:
        combo = state.scoring.combos[move.combo or ""]
        state.mark_turn(self.key, (state.turn.rolls + 1, combo))
        state.tell("call", move.by, f"{move.by} called {combo.label}.")

    def forbids(self, state: State, step: Step, move: Move) -> str | None:
        if self.key not in state.turn.marks:
            return None
        if self._coming(state) and step in ("start", "prepare", "end"):
            return "After a call you must roll."
        combo = self._rolled_for(state)
        if combo and state.turn.must_keep and step == "keep":
            hits = state.scoring.contains(move.dice or (), combo)
            return None if hits else f"The keep must hold {combo.label}, as called."
        return None

    def keeps(self, state: State, keeps: tuple[Keep, ...]) -> tuple[Keep, ...]:
        combo = self._rolled_for(state)
        return keeps_after_call(state.scoring, combo, keeps) if combo else keeps

    def biggest_extra(self, scoring: Scoring, keep: Keep) -> int:
        return max(
            (one.points for one in scoring.combos.values() if scoring.contains(keep.dice, one)), default=0
        )

    def after_roll(self, state: State) -> None:
        if (combo := self._rolled_for(state)) is None or state.roll is None:
            return
        if state.roll.keeps:
            state.tell("bullseye", state.player, f"Bullseye! {combo.points:,} extra.")
        # A hit that is too much for an exact finish is no miss.
        elif not self.keeps(state, state.scoring.keeps(state.roll.dice, state.turn.open_set)):
            state.tell("miss", state.player, f"The call was {combo.label}: missed.")

    def status(self, state: State) -> str:
        return f"Called {state.scoring.combos[name].label}" if (name := self.declared(state)) else ""

    def declared(self, state: State) -> str:
        combo = self._coming(state) or (self._rolled_for(state) if state.turn.must_keep else None)
        return combo.name if combo else ""

    def offer(self, state: State, move: Move) -> Offer:
        turn = state.turn
        return _offer(state.scoring, move.by, move.combo or "", len(turn.hand), turn.open_set, state.room)

    def _coming(self, state: State) -> Combo | None:
        return self._called_for(state, state.turn.rolls + 1)

    def _rolled_for(self, state: State) -> Combo | None:
        return self._called_for(state, state.turn.rolls)

    def _called_for(self, state: State, roll: int) -> Combo | None:
        """The newest call, if it is for the turn's roll with this number."""
        number, combo = state.turn.marks.get(self.key, (None, None))
        return combo if number == roll else None


def combos_to_call(scoring: Scoring, dice: int) -> list[Combo]:
    return [combo for combo in scoring.combos.values() if combo.size <= dice]


def keeps_after_call(scoring: Scoring, combo: Combo, keeps: tuple[Keep, ...]) -> tuple[Keep, ...]:
    hits = (keep for keep in keeps if scoring.contains(keep.dice, combo))
    return tuple(replace(keep, points=keep.points + combo.points) for keep in hits)


@lru_cache(maxsize=2048)
def call_of(player: str, combo: Combo) -> Move:
    return offered(player, Sniper.do).but(combo=combo.name)


@lru_cache(maxsize=1024)
def _calls(scoring: Scoring, player: str, hand: int) -> tuple[Move, ...]:
    return tuple(call_of(player, combo) for combo in combos_to_call(scoring, hand))


@lru_cache(maxsize=8192)
def _offer(scoring: Scoring, player: str, name: str, hand: int, open_set: Dice, room: int | None) -> Offer:
    combo, hits = scoring.combos[name], _hits(scoring, name, hand, open_set)
    chance = sum(ways for least, ways in hits.items() if room is None or least <= room) / int(6**hand)
    odds = f"{chance:.0%}" if chance >= 0.1 else f"1 in {1 / chance:,.0f}" if chance else "No chance"
    return Offer(
        move=call_of(player, combo),
        label=combo.label.capitalize(),
        detail=f"{odds} for {combo.points:,} extra",
        dice=combo.example,
        points=combo.points,
        chance=chance,
        hand=hand,
    )


@lru_cache(maxsize=2048)
def _hits(scoring: Scoring, name: str, hand: int, open_set: Dice) -> Counter[int]:
    """The ways to roll a called combo, by the least that such a roll can be kept for."""
    combo, hits = scoring.combos[name], Counter[int]()
    for roll, ways in rolls(hand).items():
        keeps = reversed(scoring.keeps(roll, open_set)) if scoring.contains(roll, combo) else ()
        if least := next((keep.points for keep in keeps if scoring.contains(keep.dice, combo)), 0):
            hits[least + combo.points] += ways
    return hits
