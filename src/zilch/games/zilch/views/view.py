"""What the table shows: everything that a screen or a bot needs, so that neither scores a die."""

from typing import Any, Literal

from pydantic_core import to_jsonable_python

from zilch.core.dice import Dice, spell
from zilch.core.drawing import Html, dice
from zilch.core.lazy import Lazy
from zilch.core.model import Shown
from zilch.core.views import View

from ..play.reputation import Star
from ..rule_set import Rules
from ..rules.words import Words
from .choices import Choice
from .house import HouseView

Phase = Literal["play", "last_round", "final_round"]
RollStatus = Literal["open", "kept", "zilch", "past"]


class SideView(Shown):
    name: str
    players: tuple[str, ...]
    score: int
    left: bool
    opened: bool
    zilches: int
    """In a row."""


class Terms(Shown):
    """What the end of this turn would mean, whatever the stake by then."""

    least_bank: int
    bank_counts: int
    """How many times."""
    zilch_costs: int
    zilch_costs_stakes: int
    """Beside `zilch_costs`, a zilch takes this many times the stake from the score."""
    single_roll: bool
    can_enter: bool
    """Whether, with real dice, this turn can still be given as its total."""
    step: int
    to_lead: int | None
    """On a last turn, the least score that would win if no other changed."""
    still_to_play: int
    """On a last turn, how many sides come after it."""
    room: int | None = None
    """Under an exact finish, what the score and the stake lack of the target."""


class DieView(Shown):
    id: int
    """Which of the dice it is, from 0."""
    face: int
    scores: bool
    kept: bool
    wild: bool = False


class RollView(Shown):
    move: int
    dice: tuple[DieView, ...]
    status: RollStatus
    """Waiting for a keep, kept from in this turn, a zilch, or left over from an ended turn."""
    wilds_as: Dice
    """What the kept wild dice stand for."""
    rethrown: int | None
    star: Star | None


class KeptView(Shown):
    dice: Dice
    points: int


class Fame(Shown):
    die: int
    points: int


class ZilchView(View, Lazy):
    game: Literal["zilch"] = "zilch"
    rules: Rules
    words: Words
    sides: tuple[SideView, ...]
    round: int
    phase: Phase
    last_turn_of_game: bool
    next_up: str | None
    stake: int
    kept: tuple[KeptView, ...]
    roll: RollView | None
    choices: tuple[Choice, ...]
    """For the player on turn, the most points first."""
    terms: Terms
    keep_rule: str
    """Why any other pick of dice is no keep."""
    house: tuple[HouseView, ...]
    hero: Fame | None
    culprit: Fame | None
    cannot_call_last_round: str | None = None
    """Why the rules allow no call of the last round now, whoever makes it."""
    open_set: Dice = ()
    """The kept dice that a later roll can add to."""

    def __getitem__(self, field: str) -> Any:
        """A field in its JSON form, without working out the others."""
        if field not in type(self).model_fields:
            raise KeyError(field)
        return to_jsonable_python(getattr(self, field))

    def status(self) -> str:
        if self.over:
            return super().status()
        rolled = self.roll if self.roll and self.roll.status == "open" else None
        having = [
            *([f"a roll of {spell(die.face for die in rolled.dice)}"] if rolled else []),
            *([f"{self.stake:,} at stake"] if self.stake else []),
        ]
        when = f"round {self.round}" if self.phase == "play" else f"the {self.phase.replace('_', ' ')}"
        return f"{self.turn} is up in {when}{', with ' if having else ''}{' and '.join(having)}"

    def drawn_dice(self) -> Html:
        lying = self.roll.dice if self.roll and self.roll.status != "past" else ()
        return dice([die.face for die in lying], [place for place, die in enumerate(lying) if die.kept])
