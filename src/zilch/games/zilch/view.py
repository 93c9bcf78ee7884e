"""What the table shows: everything that a screen or a bot needs, so that neither scores a die."""

from collections.abc import Collection
from typing import Literal

from zilch.core.dice import Dice
from zilch.core.model import Shown
from zilch.core.moves import Move
from zilch.core.views import Result, View

from . import referee
from .choices import Choice, choices_of, ways_on
from .ending import is_last_turn_of_game, next_player
from .house_view import HouseView, house_views
from .reputation import Fame, Star
from .rules import Rules
from .state import Roll, State
from .words import Words

RollStatus = Literal["open", "kept", "zilch", "past"]


class SideView(Shown):
    name: str
    players: tuple[str, ...]
    score: int
    left: bool
    zilches: int
    """In a row."""


class DieView(Shown):
    id: int
    """Which of the six dice it is, from 0."""
    face: int
    scores: bool
    kept: bool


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


class ZilchView(View):
    game: Literal["zilch"] = "zilch"
    rules: Rules
    words: Words
    sides: tuple[SideView, ...]
    round: int
    phase: Literal["play", "last_round", "final_round"]
    last_turn_of_game: bool
    next_up: str | None
    stake: int
    kept: tuple[KeptView, ...]
    roll: RollView | None
    choices: tuple[Choice, ...]
    """For the player on turn, the most points first."""
    keep_rule: str
    """Why any other pick of dice is no keep."""
    house: tuple[HouseView, ...]
    hero: Fame | None
    culprit: Fame | None


def result_of(state: State) -> Result:
    return Result(
        over=state.over,
        turn=None if state.over else state.player,
        scores={side.name: side.score for side in state.sides},
        winners=state.winners or (),
    )


def view_of(state: State, seats: Collection[str]) -> ZilchView:
    players, ways = tuple(name for name in state.playing if name in seats), ways_on(state)
    return ZilchView(
        **dict(result_of(state)),
        title=state.words.title,
        moves_played=state.moves_played,
        legal=tuple(referee.legal_moves(state, players)),
        news=state.news,
        rules=state.rules,
        words=state.words,
        sides=tuple(
            SideView(
                name=side.name, players=side.players, score=side.score, left=side.left, zilches=side.zilches
            )
            for side in state.sides
        ),
        round=state.round,
        phase="final_round" if state.final_order else "last_round" if state.last_round_called else "play",
        last_turn_of_game=is_last_turn_of_game(state),
        next_up=next_player(state),
        stake=state.turn.stake,
        kept=tuple(KeptView(dice=keep.dice, points=keep.points) for keep in state.turn.kept),
        roll=_roll_view(state, state.roll) if state.roll else None,
        choices=choices_of(state, ways),
        keep_rule=_keep_rule(state),
        house=house_views(state, players, ways),
        hero=state.reputation.hero,
        culprit=state.reputation.culprit,
    )


def _keep_rule(state: State) -> str:
    no_dice = Move(by=state.sides[0].players[0], do="keep", dice=())
    reasons = (rule.forbids(state, no_dice) for rule in state.house_rules)
    return next(filter(None, reasons), "Every kept die must score.")


def _roll_view(state: State, roll: Roll) -> RollView:
    scoring_faces = {face for keep in roll.keeps for face in keep.dice}
    dice = tuple(
        DieView(id=die, face=face, scores=face in scoring_faces, kept=place in roll.kept_at)
        for place, (die, face) in enumerate(zip(roll.hand, roll.dice, strict=True))
    )
    status = _status(state, roll)
    return RollView(
        move=roll.move,
        dice=dice,
        status=status,
        wilds_as=state.turn.kept[-1].wilds_as if status == "kept" else (),
        rethrown=roll.rethrown,
        star=roll.star,
    )


def _status(state: State, roll: Roll) -> RollStatus:
    if not roll.keeps:
        return "zilch"
    if state.over or not state.turn.rolls:
        return "past"
    return "open" if state.turn.must_keep else "kept"
