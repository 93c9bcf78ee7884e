"""The two games called Chicago, behind the game protocol."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, Self

from zilch.core.dice import Dice, places, spell
from zilch.core.moves import Move
from zilch.core.records import Record
from zilch.core.rules import RuleSet
from zilch.core.views import Card, Honour

from ..round_game import ROLL, Kind, RoundGame
from .rules import CHICAGO, MOST_ROLLS, TARGETS, ChicagoRules, card_of, demonstration, total_of
from .view import ChicagoView, Hand

_SPARE = 0


@dataclass(frozen=True, kw_only=True, repr=False)
class Chicago(RoundGame[ChicagoRules]):
    """What the two share. It starts whichever the rules ask for."""

    name = "chicago"
    title = "Chicago"
    player_counts = range(2, 9)
    rules_type = ChicagoRules
    view_type = ChicagoView

    to_play: tuple[str, ...]
    """In this round, the player on turn first."""
    dice: Dice = ()
    thrown_at: int = 0
    hands: tuple[Hand, ...] = ()
    hands_before: tuple[Hand, ...] = ()

    @classmethod
    def start(cls, setup: Record) -> Any:
        rules, players = ChicagoRules.read(setup.rules), setup.players
        kind, score = (Rotation, 0) if rules.rotation else (ForLives, rules.lives)
        return kind(setup=setup, rules=rules, scores=dict.fromkeys(players, score), to_play=players)

    @classmethod
    def card(cls, rules: RuleSet) -> Card:
        return card_of(ChicagoRules.read(rules))

    @classmethod
    def demonstration(cls) -> tuple[Record, tuple[str, ...]]:
        return demonstration()

    @property
    def awaited(self) -> tuple[str, ...]:
        return self.to_play[:1]

    def details(self, seats: Collection[str]) -> dict[str, Any]:
        return {"dice": self.dice, "thrown_at": self.thrown_at, "hands": self.hands or self.hands_before}


@dataclass(frozen=True, kw_only=True, repr=False)
class Rotation(Chicago):
    kinds = {"roll": ROLL}

    @property
    def target(self) -> int:
        return TARGETS[self.round - 1]

    def offers(self, player: str) -> Iterable[Move]:
        return [Move(by=player, do="roll")]

    def dice_needed(self, move: Move) -> int:
        return 2 if move.do == "roll" else 0

    def seconds_to_take_in(self) -> float:
        return 1.8

    def refusal(self, move: Move) -> str | None:
        return self.out_of_turn(move)

    def play(self, move: Move) -> Self:
        by, dice = move.by, move.dice or ()
        points = self.target * (sum(dice) == self.target)
        hands = (*self.hands, Hand(by=by, dice=dice, total=points))
        game = replace(self, dice=dice, thrown_at=self.moves_played, hands=hands, hands_before=())
        text = f"{by} rolled {spell(dice)}" + (
            f" and scored {points}!" if points else f", not {self.target}."
        )
        return game.adding({by: points}).telling("hit" if points else "roll", by, text).without(by)

    def without(self, leaver: str) -> Self:
        game = replace(self, to_play=tuple(name for name in self.to_play if name != leaver))
        if game.to_play:
            return game
        game = game.noting({hand.by: f"+{hand.total}" if hand.total else "miss" for hand in self.hands})
        if self.round == len(TARGETS):
            return game.won_on_score()
        return replace(game, round=self.round + 1, to_play=self.playing, hands=(), hands_before=self.hands)

    def details(self, seats: Collection[str]) -> dict[str, Any]:
        return {**super().details(seats), "total": sum(self.dice), "target": self.target, "fresh": (0, 1)}


@dataclass(frozen=True, kw_only=True, repr=False)
class ForLives(Chicago):
    """A player's score is their lives."""

    kinds = {
        "roll": ROLL,
        "hold": Kind(needs=("dice",), may_have=("at",), undoable=True),
        "flip": Kind(undoable=True),
        "stand": Kind(undoable=True),
    }

    fresh: tuple[int, ...] = ()
    held: tuple[int, ...] = ()
    has_held: bool = False
    rolls: int = 0
    rolls_allowed: int = MOST_ROLLS
    chicagos: tuple[str, ...] = ()

    @property
    def first_score(self) -> int:
        return self.rules.lives

    @property
    def alive(self) -> list[str]:
        return [name for name in self.playing if self.scores[name]]

    @property
    def lowest(self) -> Hand | None:
        return min(reversed(self.hands), key=lambda hand: hand.total, default=None)

    def offers(self, player: str) -> Iterable[Move]:
        lying = sorted(face for face in self.dice if face != _SPARE)
        holds = dict.fromkeys(dice for size in (1, 2) for dice in combinations(lying, size))
        plain = [Move(by=player, do=do) for do in ("roll", "flip", "stand")]
        return [*plain, *(Move(by=player, do="hold", dice=dice) for dice in holds)]

    def dice_needed(self, move: Move) -> int:
        return 3 - len(self.held) if move.do == "roll" else 0

    def seconds_to_take_in(self) -> float:
        return 3.5 if self.just_told("life", "chicago") else 1.9 if self.last_throw else 1

    def refusal(self, move: Move) -> str | None:
        if (reason := self.out_of_turn(move)) or move.do == "roll":
            return reason
        if not self.rolls:
            return "Roll first."
        if self.has_held:
            return "Dice are held, so roll the others."
        if move.do == "flip":
            return None if len(self._fresh_sixes) > 1 else "Only two or three 6s of one roll can become 1s."
        if move.do == "stand":
            return "After 6s are turned, the spare die must be rolled." if _SPARE in self.dice else None
        if places(self.dice, move.dice or (), move.at) is None:
            return f"Only dice that are lying there can be held: {spell(filter(None, self.dice))}."
        return None if 0 < len(move.dice or ()) < 3 else "Hold one or two dice; to keep all three, stand."

    def play(self, move: Move) -> Self:
        by, dice = move.by, move.dice or ()
        if move.do == "roll":
            return self._rolling(by, dice)
        if move.do == "hold":
            game = replace(self, held=places(self.dice, dice, move.at) or (), has_held=True)
            return game.telling("hold", by, f"{by} holds {spell(dice)}.")
        if move.do == "stand":
            return self._standing(by)
        *ones, spare = self._fresh_sixes
        turned = tuple(
            1 if at in ones else _SPARE if at == spare else face for at, face in enumerate(self.dice)
        )
        text = f"{by} turned {'two 6s into a 1' if len(ones) == 1 else 'three 6s into two 1s'}."
        held = tuple(at for at, face in enumerate(turned) if face == 1)
        return replace(self, dice=turned, held=held).telling("flip", by, text)

    def without(self, leaver: str) -> Self:
        game = self._passing() if self.to_play[0] == leaver else self
        hands = tuple(hand for hand in self.hands if hand.by != leaver)
        game = replace(
            game.adding({leaver: -self.scores[leaver]}),
            to_play=tuple(name for name in game.to_play if name != leaver),
            hands=hands,
            rolls_allowed=self.rolls_allowed if hands else MOST_ROLLS,
        )
        return game.won_by(game.alive) if len(game.alive) == 1 else game._settled()

    def details(self, seats: Collection[str]) -> dict[str, Any]:
        return {
            **super().details(seats),
            **{name: getattr(self, name) for name in ("fresh", "held", "rolls", "rolls_allowed")},
            "total": total_of(self.dice),
            "to_beat": self.lowest,
            "still_to_play": len(self.to_play[1:]),
        }

    def honours(self) -> Iterator[Honour]:
        if self.chicagos:
            who = max(self.chicagos, key=self.chicagos.count)
            yield Honour(title="Most Chicagos", who=who, text=f"{self.chicagos.count(who)} in all")

    @property
    def _fresh_sixes(self) -> list[int]:
        return [at for at in self.fresh if self.dice[at] == 6]

    def _rolling(self, by: str, thrown: Dice) -> Self:
        fresh = tuple(at for at in range(3) if at not in self.held)
        dice = tuple(thrown[fresh.index(at)] if at in fresh else self.dice[at] for at in range(3))
        game = replace(self, dice=dice, fresh=fresh, held=(), has_held=False, rolls=self.rolls + 1)
        game = replace(game, thrown_at=self.moves_played, hands_before=())
        if dice == CHICAGO:
            game = replace(game._passing(), hands=(*self.hands, game._hand), chicagos=(*self.chicagos, by))
            game = game.telling("chicago", by, f"Chicago! {by} costs everybody else a life.")
            return game._ending_the_round([name for name in self.alive if name != by], by)
        if game.rolls >= self.rolls_allowed:
            return game._standing(by)
        return game.telling("roll", by, f"{by} has {spell(dice)}: {total_of(dice)}.")

    @property
    def _hand(self) -> Hand:
        return Hand(by=self.to_play[0], dice=self.dice, total=total_of(self.dice))

    def _standing(self, by: str) -> Self:
        allowed = self.rolls_allowed if self.hands else self.rolls
        game = replace(self._passing(), hands=(*self.hands, self._hand), rolls_allowed=allowed)
        return game.telling("stand", by, f"{by} stands on {total_of(self.dice)}.")._settled()

    def _passing(self) -> Self:
        return replace(self, to_play=self.to_play[1:], rolls=0, held=(), has_held=False)

    def _settled(self) -> Self:
        if self.to_play or (lowest := self.lowest) is None:
            return self
        game = self.telling(
            "life", lowest.by, f"{lowest.by} is lowest with {lowest.total}, and loses a life."
        )
        return game._ending_the_round([lowest.by], lowest.by)

    def _ending_the_round(self, losers: list[str], leader: str) -> Self:
        notes = {**dict.fromkeys(losers, "no roll"), **{hand.by: str(hand.total) for hand in self.hands}}
        game = self.adding(dict.fromkeys(losers, -1)).noting(notes)
        for name in losers:
            game = game if game.scores[name] else game.telling("out", name, f"{name} is out.")
        if len(game.alive) == 1:
            return game.won_by(game.alive)
        game = replace(
            game, round=self.round + 1, hands=(), hands_before=self.hands, rolls_allowed=MOST_ROLLS
        )
        return replace(game, to_play=self.clockwise(game.alive, leader))
