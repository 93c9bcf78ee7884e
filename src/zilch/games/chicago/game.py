"""The two games called Chicago, behind the game protocol."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from zilch.core.records import Record
from zilch.core.risks import Risk

from ..rounds.actions import with_leaving
from ..rounds.game import RoundGame
from .actions import Flip, Hold, Roll, RollForTarget, Stand
from .coasters import CoastersState
from .lives import LivesState
from .risk import WithLowest
from .rules import ChicagoRules
from .state import RotationState
from .teaching import card_of, coasters_demonstration, demonstration, rotation_demonstration
from .view import ChicagoView, coasters_details_of, rotation_details_of, three_dice_details_of


class Chicago(RoundGame[ChicagoRules]):
    """What they share. It starts whichever the rules ask for."""

    name = "chicago"
    title = "Chicago"
    player_counts = range(2, 9)
    rules_type = ChicagoRules
    view_type = ChicagoView
    actions = with_leaving(Roll(), Hold(), Flip(), Stand())
    make_card = staticmethod(card_of)
    make_demonstration = staticmethod(demonstration)

    @classmethod
    def demonstration(cls, preset: str = "classic") -> tuple[Record, tuple[str, ...]]:
        rules = ChicagoRules.read(preset)
        if rules.coasters:
            return coasters_demonstration()
        return rotation_demonstration() if rules.rotation else super().demonstration()

    @classmethod
    def start(cls, setup: Record) -> Any:
        rules, players = ChicagoRules.read(setup.rules), setup.players
        kind = Rotation if rules.rotation else ForCoasters if rules.coasters else ForLives
        score = rules.lives if kind is ForLives else 0
        return kind(setup=setup, rules=rules, scores=dict.fromkeys(players, score), to_play=players)


@dataclass(frozen=True, kw_only=True, repr=False)
class ForLives(LivesState, WithLowest, Chicago):
    def feats(self) -> dict[str, dict[str, int]]:
        return {"chicagos": Counter(self.chicagos)}

    def seconds_to_take_in(self) -> float:
        return 3.5 if self.just_told("life", "chicago") else 1.9 if self.last_throw else 1

    def public_details(self) -> dict[str, Any]:
        return three_dice_details_of(self)


@dataclass(frozen=True, kw_only=True, repr=False)
class ForCoasters(CoastersState, WithLowest, Chicago):
    @property
    def risk(self) -> Risk:
        """Once coasters are being put back, the lowest has nothing to fear."""
        return super().risk if self.pile else super().risk._replace(is_open=False)

    def feats(self) -> dict[str, dict[str, int]]:
        return {"chicagos": Counter(self.chicagos)}

    def seconds_to_take_in(self) -> float:
        return 3.5 if self.just_told("coaster", "back", "safe") else 1.9 if self.last_throw else 1

    def public_details(self) -> dict[str, Any]:
        return coasters_details_of(self)


@dataclass(frozen=True, kw_only=True, repr=False)
class Rotation(RotationState, Chicago):
    actions = with_leaving(RollForTarget())

    def seconds_to_take_in(self) -> float:
        return 1.8

    def public_details(self) -> dict[str, Any]:
        return rotation_details_of(self)
