"""Martinetti, behind the game protocol."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self

from zilch.core.dice import Dice, spell
from zilch.core.model import Shown
from zilch.core.moves import Move
from zilch.core.names import listed
from zilch.core.records import Record
from zilch.core.rules import RuleSet
from zilch.core.timers import Pause, Timers
from zilch.core.views import Card

from ..round_game import ROLL, Kind, RoundGame, RoundView
from .rules import TRACK, MartinettiRules, card_of, demonstration, making


class Step(Shown):
    number: int
    at: tuple[int, ...]
    """The places of the dice that made it."""


class MartinettiView(RoundView):
    game: Literal["martinetti"] = "martinetti"
    rules: MartinettiRules
    track: tuple[int, ...]
    markers: dict[str, int]
    """The steps taken by each player who is in this race."""
    roller: str
    pot: int
    dice: Dice
    thrown_at: int
    steps: tuple[Step, ...]
    """Made with these dice."""
    reading: bool
    """With claims: the roller is still looking for steps."""
    overlooked: int | None
    owing: tuple[str, ...]
    """Who must still answer a raise."""
    cannot_raise: dict[str, str]


@dataclass(frozen=True, kw_only=True, repr=False)
class Martinetti(RoundGame[MartinettiRules]):
    """A player's score is their chips, and a round is a race."""

    name = "martinetti"
    title = "Martinetti"
    player_counts = range(2, 9)
    rules_type = MartinettiRules
    view_type = MartinettiView
    kinds = {
        "roll": ROLL,
        "step": Kind(may_have=("at",)),
        **dict.fromkeys(("done", "claim", "raise", "pay", "fold"), Kind()),
    }

    roller: str
    markers: dict[str, int] = field(default_factory=dict)
    pot: int = 0
    dice: Dice = ()
    thrown_at: int = 0
    steps: tuple[Step, ...] = ()
    reading: bool = False
    overlooked: tuple[str, int] | None = None
    owing: tuple[str, ...] = ()
    may_raise: frozenset[str] = frozenset()

    @classmethod
    def start(cls, setup: Record) -> Self:
        rules = MartinettiRules.read(setup.rules)
        scores = dict.fromkeys(setup.players, rules.chips)
        return cls(setup=setup, rules=rules, scores=scores, roller=setup.players[0])._anteing()

    @classmethod
    def card(cls, rules: RuleSet) -> Card:
        return card_of(MartinettiRules.read(rules))

    @classmethod
    def demonstration(cls) -> tuple[Record, tuple[str, ...]]:
        return demonstration()

    @property
    def first_score(self) -> int:
        return self.rules.chips

    @property
    def awaited(self) -> tuple[str, ...]:
        return self.owing or (self.roller,)

    @cached_property
    def timers(self) -> Timers:
        claimants = (
            tuple(move.by for move in self.legal_moves() if move.do == "claim") if self.overlooked else ()
        )
        return Timers(pause=Pause(str(self.thrown_at), "claim", claimants, ("roll",)) if claimants else None)

    def offers(self, player: str) -> Iterable[Move]:
        return [Move(by=player, do=do) for do in self.kinds]

    def dice_needed(self, move: Move) -> int:
        return 3 if move.do == "roll" else 0

    def bears_on(self, earlier: Move, move: Move) -> bool:
        # Two folds at once may end the race, and then the second is refused by the rules.
        return not {earlier.do, move.do} <= {"pay", "fold"}

    def seconds_to_take_in(self) -> float:
        if self.just_told("pot"):
            return 3.5
        return 1.5 + 0.25 * len(self.steps) if self.last_throw else 1

    def refusal(self, move: Move) -> str | None:
        if move.by not in self.markers:
            return f"{move.by} is out of this race."
        if move.do in ("pay", "fold"):
            return None if move.by in self.owing else f"{move.by} has no raise to answer."
        if self.owing:
            return f"{listed(self.owing)} must first pay the raise or drop out."
        if move.do == "raise":
            return self._why_no_raise(move.by)
        if move.do != "roll" and not self.rules.claims:
            return 'Steps are taken by themselves in this game (the rule "claims" is off).'
        if move.do == "claim":
            return self._why_no_claim(move.by)
        if reason := self.out_of_turn(move):
            return reason
        if move.do == "roll":
            return "Take your steps, or say that you are done." if self.reading else None
        if not self.reading:
            return "Roll first."
        return self._why_no_step(move) if move.do == "step" else None

    def play(self, move: Move) -> Self:
        by = move.by
        match move.do:
            case "roll":
                return self._rolling(move.dice or ())
            case "step":
                game = self._stepping(move.at).telling("step", by, f"{by} took the {self._next_for(by)}.")
                return game._taking_the_pot(by) if game._is_home(by) else game
            case "done":
                missed = (by, self._next_for(by)) if making(self._next_for(by), self.dice) else None
                text = f"{by} is done, and {'rolls again' if self.steps else 'passes the dice'}."
                return replace(self, overlooked=missed).telling("done", by, text)._after_the_steps()
            case "claim":
                game = replace(self, overlooked=None, markers={**self.markers, by: self.markers[by] + 1})
                game = game.telling("claim", by, f"{by} claimed the overlooked {self._next_for(by)}!")
                return game._taking_the_pot(by) if game._is_home(by) else game
            case "raise":
                owing = self.clockwise(self.markers, by)[1:]
                game = replace(self._paying([by]), owing=owing, may_raise=self.may_raise - {by})
                return game.telling("raise", by, f"{by} raised by a chip.")
            case "pay":
                owing = tuple(name for name in self.owing if name != by)
                return replace(self._paying([by]), owing=owing).telling("pay", by, f"{by} paid.")
            case _:
                return self.telling("fold", by, f"{by} dropped out of the race.").without(by)

    def without(self, leaver: str) -> Self:
        markers = {name: steps for name, steps in self.markers.items() if name != leaver}
        game = replace(self, markers=markers, owing=tuple(name for name in self.owing if name != leaver))
        if len(markers) == 1:
            return game._taking_the_pot(*markers)
        if leaver != self.roller:
            return game
        return replace(game, roller=self.clockwise(markers, leaver)[0], reading=False)

    def details(self, seats: Collection[str]) -> dict[str, Any]:
        shown = ("markers", "roller", "pot", "dice", "thrown_at", "steps", "reading", "owing")
        reasons = {name: self.refusal(Move(by=name, do="raise")) for name in self.playing if name in seats}
        return {
            **{name: getattr(self, name) for name in shown},
            "track": TRACK,
            "overlooked": self.overlooked and self.overlooked[1],
            "cannot_raise": {name: reason for name, reason in reasons.items() if reason},
        }

    def _next_for(self, player: str) -> int:
        return 0 if self._is_home(player) else TRACK[self.markers[player]]

    def _is_home(self, player: str) -> bool:
        return self.markers[player] == len(TRACK)

    def _why_no_raise(self, player: str) -> str | None:
        if player not in self.may_raise:
            return "A player may raise once between two of their own turns."
        if self.reading:
            return f"{self.roller} is still looking for steps."
        if broke := [name for name in self.markers if not self.scores[name]]:
            return f"Nobody can raise, since {broke[0]} has no chip to pay with."
        return None

    def _why_no_claim(self, player: str) -> str | None:
        if self.overlooked is None or self.overlooked[0] == player:
            return "Only a number that an opponent has just overlooked can be claimed."
        if self.overlooked[1] != self._next_for(player):
            return (
                f"The overlooked number is {self.overlooked[1]}, and {player} needs {self._next_for(player)}."
            )
        return None

    def _why_no_step(self, move: Move) -> str | None:
        number = self._next_for(move.by)
        if move.at is None:
            return None if making(number, self.dice) else f"No sum of {spell(self.dice)} makes {number}."
        picked = [face for place, face in enumerate(self.dice) if place in move.at]
        if len(picked) != len(move.at) or sum(picked) != number:
            return f"The next step needs dice that add up to {number}."
        return None

    def _rolling(self, dice: Dice) -> Self:
        by = self.roller
        game = replace(self, dice=dice, thrown_at=self.moves_played, steps=(), overlooked=None)
        game = replace(game, may_raise=self.may_raise - {by}, reading=True)
        if self.rules.claims:
            return game.telling("roll", by, f"{by} rolled {spell(dice)}.")
        while making(game._next_for(by), dice):
            game = game._stepping()
        outcome = f"and moved to {game.steps[-1].number}" if game.steps else f"but needs {game._next_for(by)}"
        game = game.telling("step" if game.steps else "stuck", by, f"{by} rolled {spell(dice)} {outcome}.")
        return game._taking_the_pot(by) if game._is_home(by) else game._after_the_steps()

    def _stepping(self, at: tuple[int, ...] | None = None) -> Self:
        number = self._next_for(self.roller)
        step = Step(number=number, at=at or making(number, self.dice) or ())
        markers = {**self.markers, self.roller: self.markers[self.roller] + 1}
        return replace(self, markers=markers, steps=(*self.steps, step))

    def _after_the_steps(self) -> Self:
        if self.steps:
            return replace(self, reading=False)
        following = self.clockwise(self.markers, self.roller, after=True)[0]
        return replace(self, reading=False, roller=following, may_raise=self.may_raise | {self.roller})

    def _paying(self, players: Collection[str]) -> Self:
        return replace(self, pot=self.pot + len(players)).adding(dict.fromkeys(players, -1))

    def _taking_the_pot(self, winner: str) -> Self:
        notes = {
            name: f"{self.markers[name]} steps" if name in self.markers else "out" for name in self.playing
        }
        game = self.adding({winner: self.pot}).noting({**notes, winner: f"pot of {self.pot}"})
        game = game.telling("pot", winner, f"{winner} takes the pot of {self.pot}!")
        game = replace(game, pot=0, reading=False, overlooked=None, owing=(), may_raise=frozenset())
        if self.round == self.rules.races or sum(game.scores[name] > 0 for name in self.playing) < 2:
            return game.won_on_score()
        return replace(game, round=self.round + 1)._anteing()

    def _anteing(self) -> Self:
        """Each race is started by the next seat."""
        racers, players = [name for name in self.playing if self.scores[name]], self.setup.players
        first = self.clockwise(racers, players[(self.round - 1) % len(players)])[0]
        return replace(self._paying(racers), markers=dict.fromkeys(racers, 0), roller=first)
