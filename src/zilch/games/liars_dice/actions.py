"""The moves of Liar's Dice."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from zilch.core.moves import HiddenRoll, Move, offered
from zilch.core.names import listed

from ..rounds.actions import RoundAction, Throw
from .bidding import least_count, why_barred, why_not_bid
from .rules import spoken
from .state import Bid, LiarsState, Showdown

_NOTES = {-1: "lost a die", 0: "safe", 1: "won a die"}


def _out_of_dice(state: LiarsState, player: str) -> str | None:
    return None if state.scores[player] else f"{player} has no dice left."


class Roll(Throw[LiarsState]):
    # A record may keep the dice hidden.
    needs = ()
    may_have = ("dice",)
    who = "anyone"

    def dice_needed(self, state: LiarsState, move: Move) -> int:
        return state.scores.get(move.by, 0)

    def refusal(self, state: LiarsState, move: Move) -> str | None:
        if reason := _out_of_dice(state, move.by):
            return reason
        return "Everybody rolls once a round." if move.by in state.hands else None

    def play(self, state: LiarsState, move: Move) -> LiarsState:
        if not isinstance(move, HiddenRoll):
            move.check_fields(("dice",), ())
        state = replace(state, hands={**state.hands, move.by: move.dice})
        state = state.telling("roll", move.by, f"{move.by} rolled.")
        if state.palifico and not state.to_roll:
            text = f"Palifico! {state.palifico} opens, with one die."
            return state.telling("palifico", state.palifico, text)
        return state


class _AfterTheRolls(RoundAction[LiarsState]):
    def refusal(self, state: LiarsState, move: Move) -> str | None:
        if reason := _out_of_dice(state, move.by):
            return reason
        if state.to_roll:
            return f"{listed(state.to_roll)} must roll before the bidding starts."
        return self.why_not_theirs(state, move)

    def why_not_theirs(self, state: LiarsState, move: Move) -> str | None:
        return super().refusal(state, move)


class MakeBid(_AfterTheRolls):
    do = "bid"
    needs = ("count", "face")
    undoable = True

    def offers(self, state: LiarsState, player: str) -> Iterable[Move]:
        if state.to_roll or player not in state.up:
            return []
        bids = [
            (count, face)
            for face in state.in_force.faces
            if not why_barred(state, face)
            for count in range(least_count(state, face), state.dice_in_play + 1)
        ]
        bids.sort(key=lambda bid: state.in_force.rank(*bid))
        return [Move(by=player, do=self.do, count=count, face=face) for count, face in bids]

    def refusal(self, state: LiarsState, move: Move) -> str | None:
        return super().refusal(state, move) or why_not_bid(state, move.count or 0, move.face or 0)

    def play(self, state: LiarsState, move: Move) -> LiarsState:
        bid = Bid(by=move.by, count=move.count or 0, face=move.face or 0)
        state = replace(state, bids=(*state.bids, bid), showdown=None)
        return state.telling("bid", bid.by, f"{bid.by} bids {spoken(bid.count, bid.face)}.")


class _Call(_AfterTheRolls):
    """A move that shows all of the dice, and ends the round."""

    verb: ClassVar[str]
    kind_when_right: ClassVar[str]
    """Of the news."""
    kind_when_wrong: ClassVar[str] = "true"

    def is_right(self, bid: Bid, found: int) -> bool:
        return found == bid.count

    @abstractmethod
    def changes_when_right(self, state: LiarsState, caller: str) -> dict[str, int]:
        """The dice that players lose or win."""

    def opener_when_right(self, bid: Bid, caller: str) -> str:
        return bid.by

    def why_off(self, state: LiarsState) -> str | None:
        return None

    def refusal(self, state: LiarsState, move: Move) -> str | None:
        if reason := self.why_off(state) or super().refusal(state, move):
            return reason
        if not state.bids:
            return "There is no bid to call yet; open the round with one."
        if None in state.hands.values():
            return "The record keeps some dice hidden, so none can be shown."
        return None

    def play(self, state: LiarsState, move: Move) -> LiarsState:
        by, bid, rules = move.by, state.bids[-1], state.in_force
        hands = {name: state.hands[name] or () for name in state.setup.players if name in state.hands}
        found = sum(rules.matching(dice, bid.face) for dice in hands.values())
        is_right = self.is_right(bid, found)
        changes = self.changes_when_right(state, by) if is_right else {by: -1}
        losers = tuple(name for name, change in changes.items() if change < 0)
        won_back = by if changes.get(by, 0) > 0 else None
        text = (
            f"{by} {self.verb} {spoken(bid.count, bid.face)}, and found {spoken(found, bid.face)}. "
            + _outcome(losers, won_back)
        )
        showdown = Showdown(
            move=state.moves_played,
            bid=bid,
            hands=hands,
            counted=rules.counting_as(bid.face),
            found=found,
            losers=losers,
            won_back=won_back,
            text=text,
        )
        state = replace(state, showdown=showdown, good_calls=state.good_calls + (by,) * is_right)
        state = state.adding(changes).noting({name: _NOTES[changes.get(name, 0)] for name in hands})
        state = state.telling(self.kind_when_right if is_right else self.kind_when_wrong, by, text)
        for name in losers:
            state = state if state.scores[name] else state.telling("out", name, f"{name} is out.")
        return state.next_round(self.opener_when_right(bid, by) if is_right else by, caller=by)


def _outcome(losers: tuple[str, ...], won_back: str | None) -> str:
    if losers:
        return f"{'Everybody else' if len(losers) > 1 else losers[0]} loses a die."
    return f"{won_back} wins back a die." if won_back else "Right, but with no die to win back."


class Challenge(_Call):
    do = "challenge"
    verb = "challenged"
    kind_when_right = "caught"

    def is_right(self, bid: Bid, found: int) -> bool:
        return found < bid.count

    def changes_when_right(self, state: LiarsState, caller: str) -> dict[str, int]:
        return {state.bids[-1].by: -1}


class SpotOn(_Call):
    do = "spot_on"
    verb = "called spot on"
    kind_when_right = "exact"

    def why_off(self, state: LiarsState) -> str | None:
        return None if state.rules.spot_on else 'Spot on is off in this game (the rule "spot_on").'

    def changes_when_right(self, state: LiarsState, caller: str) -> dict[str, int]:
        return {name: -1 for name in state.setup.players if name in state.hands and name != caller}


class Calza(_Call):
    do = "calza"
    who = "anyone"
    verb = "called calza on"
    kind_when_right = "calza"
    kind_when_wrong = "inexact"

    def why_off(self, state: LiarsState) -> str | None:
        if not state.rules.calza:
            return 'Calza is off in this game (the rule "calza").'
        if len(state.in_play) == 2:
            return "Calza takes a third player with dice, beside the bidder and the one on turn."
        return "There is no calza in a palifico round." if state.palifico else None

    def why_not_theirs(self, state: LiarsState, move: Move) -> str | None:
        if not state.bids:
            return "There is no bid to call yet."
        if move.by == state.bids[-1].by:
            return "Nobody calls calza on their own bid."
        return f"{move.by} is on turn, and so cannot call calza." if move.by in state.up else None

    def changes_when_right(self, state: LiarsState, caller: str) -> dict[str, int]:
        return {caller: int(state.scores[caller] < state.rules.dice_each)}

    def opener_when_right(self, bid: Bid, caller: str) -> str:
        return caller


def calza_callers(state: LiarsState) -> tuple[str, ...]:
    """Who may call it now."""
    if state.over or not state.rules.calza:
        return ()
    return tuple(name for name in state.playing if not Calza().refusal(state, offered(name, Calza.do)))
