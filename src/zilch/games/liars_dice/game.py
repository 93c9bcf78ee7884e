"""Liar's Dice, behind the game protocol. Only `details` and `seen_move` let a hidden die out."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from zilch.core.dice import Dice
from zilch.core.model import Shown
from zilch.core.moves import HiddenRoll, Move
from zilch.core.names import listed
from zilch.core.records import Record
from zilch.core.rules import RuleSet
from zilch.core.views import Card, Honour

from ..round_game import Kind, RoundGame, RoundView
from .rules import DICE_EACH, LiarsRules, card_of, demonstration, spoken


class Bid(Shown):
    by: str
    count: int
    face: int


class Showdown(Shown):
    move: int
    bid: Bid
    hands: dict[str, Dice]
    found: int
    losers: tuple[str, ...]
    text: str


class LiarsView(RoundView):
    game: Literal["liars-dice"] = "liars-dice"
    rules: LiarsRules
    hands: dict[str, Dice | None]
    """None where they are hidden, or not yet rolled."""
    to_roll: tuple[str, ...]
    bids: tuple[Bid, ...]
    odds: dict[str, dict[int, tuple[float, ...]]]
    """By the dice of the viewer's seat on turn: for each face, the chance of at least each count from 0."""
    showdown: Showdown | None
    """Of the round before, until this one has a bid."""


@dataclass(frozen=True, kw_only=True, repr=False)
class LiarsDice(RoundGame[LiarsRules]):
    """A player's score is how many dice they have."""

    name = "liars-dice"
    title = "Liar's Dice"
    player_counts = range(2, 9)
    rules_type = LiarsRules
    view_type = LiarsView
    is_simultaneous = True
    first_score = DICE_EACH
    kinds = {
        "roll": Kind(may_have=("dice",)),
        "bid": Kind(needs=("count", "face"), undoable=True),
        "challenge": Kind(),
        "spot_on": Kind(),
    }

    opener: str
    hands: dict[str, Dice | None] = field(default_factory=dict)
    """Of those who have rolled. A record may keep some hidden."""
    bids: tuple[Bid, ...] = ()
    showdown: Showdown | None = None
    began_at: int = 0
    """How many moves came before this round."""
    abandoned: tuple[range, ...] = ()
    """The moves of rounds that were started afresh, whose dice were never shown."""
    good_calls: tuple[str, ...] = ()

    @classmethod
    def start(cls, setup: Record) -> Self:
        scores = dict.fromkeys(setup.players, DICE_EACH)
        return cls(setup=setup, rules=LiarsRules.read(setup.rules), scores=scores, opener=setup.players[0])

    @classmethod
    def card(cls, rules: RuleSet) -> Card:
        return card_of(LiarsRules.read(rules))

    @classmethod
    def demonstration(cls) -> tuple[Record, tuple[str, ...]]:
        return demonstration()

    @property
    def in_play(self) -> tuple[str, ...]:
        return self.clockwise([name for name in self.playing if self.scores[name]], self.opener)

    @property
    def dice_in_play(self) -> int:
        return sum(self.scores[name] for name in self.playing)

    @property
    def to_roll(self) -> tuple[str, ...]:
        return () if self.over else tuple(name for name in self.in_play if name not in self.hands)

    @property
    def awaited(self) -> tuple[str, ...]:
        players = self.in_play
        return self.to_roll or (players[len(self.bids) % len(players)],)

    def offers(self, player: str) -> Iterable[Move]:
        if self.to_roll or player not in self.up:
            return [Move(by=player, do="roll")]
        least = self.bids[-1].count if self.bids else 1
        bids = [(count, face) for count in range(least, self.dice_in_play + 1) for face in self.rules.faces]
        calls = [Move(by=player, do=do) for do in ("challenge", "spot_on")]
        return [*(Move(by=player, do="bid", count=count, face=face) for count, face in bids), *calls]

    def dice_needed(self, move: Move) -> int:
        return self.scores.get(move.by, 0) if move.do == "roll" else 0

    def bears_on(self, earlier: Move, move: Move) -> bool:
        return not earlier.do == move.do == "roll"

    def seen_move(self, number: int, move: Move, seats: Collection[str]) -> Move:
        is_secret = number > self.began_at or any(number in moves for moves in self.abandoned)
        if move.do == "roll" and is_secret and move.by not in seats and not self.over:
            return HiddenRoll(by=move.by, do="roll", entropy=move.entropy)
        return move

    def seconds_to_take_in(self) -> float:
        return 4 if self.just_told("caught", "exact", "true") else 2.2 if self.bids else 1.2

    def refusal(self, move: Move) -> str | None:
        if not self.scores[move.by]:
            return f"{move.by} has no dice left."
        if move.do == "roll":
            return "Everybody rolls once a round." if move.by in self.hands else None
        if self.to_roll:
            return f"Bidding starts when everybody has rolled, and {listed(self.to_roll)} must still."
        if reason := self.out_of_turn(move):
            return reason
        if move.do == "bid":
            return self._why_no_bid(move.count or 0, move.face or 0)
        if move.do == "spot_on" and not self.rules.spot_on:
            return 'Spot on is off in this game (the rule "spot_on").'
        if not self.bids:
            return "There is no bid to call yet; open the round with one."
        return (
            "The record keeps some dice hidden, so none can be shown."
            if None in self.hands.values()
            else None
        )

    def play(self, move: Move) -> Self:
        if move.do == "roll":
            if not isinstance(move, HiddenRoll):
                move.check_fields(("dice",), ())
            game = replace(self, hands={**self.hands, move.by: move.dice})
            return game.telling("roll", move.by, f"{move.by} rolled.")
        if move.do == "bid":
            bid = Bid(by=move.by, count=move.count or 0, face=move.face or 0)
            game = replace(self, bids=(*self.bids, bid), showdown=None)
            return game.telling("bid", bid.by, f"{bid.by} bids {spoken(bid.count, bid.face)}.")
        return self._showing(move)

    def without(self, leaver: str) -> Self:
        if not self.scores[leaver]:
            return self
        abandoned = (*self.abandoned, range(self.began_at + 1, self.moves_played))
        game = replace(self, abandoned=abandoned, showdown=None).adding({leaver: -self.scores[leaver]})
        if self.hands and len(game.in_play) > 1:
            game = game.telling("afresh", None, "The round starts afresh.")
        return game._opening(self.opener)

    def details(self, seats: Collection[str]) -> dict[str, Any]:
        hands = {name: self.hands.get(name) if name in seats else None for name in self.setup.players}
        odds = {
            name: {
                face: self.rules.chances(own, self.dice_in_play - len(own), face) for face in self.rules.faces
            }
            for name in self.up
            if (own := hands[name])
        }
        return {
            "hands": hands,
            "to_roll": self.to_roll,
            "bids": self.bids,
            "odds": odds,
            "showdown": self.showdown,
        }

    def honours(self) -> Iterator[Honour]:
        if self.good_calls:
            who = max(self.good_calls, key=self.good_calls.count)
            yield Honour(title="Lie detector", who=who, text=f"good calls: {self.good_calls.count(who)}")

    def _why_no_bid(self, count: int, face: int) -> str | None:
        if face not in self.rules.faces:
            return "Ones are wild, so they cannot be bid."
        if count > self.dice_in_play:
            return f"No bid names more dice than the {self.dice_in_play} in play."
        if self.bids and (count, face) <= ((last := self.bids[-1]).count, last.face):
            return f"A bid must beat {spoken(last.count, last.face)}: more dice, or as many of a higher face."
        return None

    def _showing(self, call: Move) -> Self:
        bid, hands = (
            self.bids[-1],
            {name: self.hands[name] or () for name in self.setup.players if name in self.hands},
        )
        found = sum(self.rules.matching(dice, bid.face) for dice in hands.values())
        is_right = found == bid.count if call.do == "spot_on" else found < bid.count
        wrong = bid.by if is_right else call.by
        everybody_pays = is_right and call.do == "spot_on"
        losers = tuple(name for name in hands if name != call.by) if everybody_pays else (wrong,)
        called = "called spot on" if call.do == "spot_on" else "challenged"
        text = (
            f"{call.by} {called} {spoken(bid.count, bid.face)}, and found {spoken(found, bid.face)}. "
            f"{'Everybody else' if len(losers) > 1 else losers[0]} loses a die."
        )
        showdown = Showdown(
            move=self.moves_played, bid=bid, hands=hands, found=found, losers=losers, text=text
        )
        game = replace(self, showdown=showdown, good_calls=self.good_calls + (call.by,) * is_right)
        outcome = "exact" if everybody_pays else "caught" if is_right else "true"
        game = game.adding(dict.fromkeys(losers, -1)).telling(outcome, call.by, text)
        game = game.noting({name: "lost a die" if name in losers else "safe" for name in hands})
        for name in losers:
            game = game if game.scores[name] else game.telling("out", name, f"{name} is out.")
        return replace(game, round=self.round + (len(game.in_play) > 1))._opening(wrong)

    def _opening(self, opener: str) -> Self:
        game = replace(self, opener=opener, hands={}, bids=(), began_at=self.moves_played)
        return game if len(game.in_play) > 1 else game.won_by(game.in_play)
