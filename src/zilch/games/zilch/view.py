"""What the table shows: everything that a screen or a bot needs, so that neither scores a die."""

from collections.abc import Collection
from functools import cache, lru_cache
from typing import Any, Literal

from zilch.core.dice import Dice
from zilch.core.model import Shown, unchecked
from zilch.core.moves import offered
from zilch.core.views import Result, View

from . import referee, turn
from .choices import Choice, choices_of
from .ending import is_last_turn_of_game, next_player, score_to_lead, still_to_play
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
    terms: Terms
    keep_rule: str
    """Why any other pick of dice is no keep."""
    house: tuple[HouseView, ...]
    hero: Fame | None
    culprit: Fame | None


_new_result, _new_view, _new_roll_view = unchecked(Result), unchecked(ZilchView), unchecked(RollView)


def result_of(state: State) -> Result:
    return _new_result(
        over=state.over,
        turn=None if state.over else state.player,
        scores={side.name: side.score for side in state.sides},
        winners=state.winners or (),
    )


def own_view_of(state: State, seats: Collection[str]) -> dict[str, Any]:
    if not state.house_rules:
        is_up = not state.over and state.player in seats
        return {"legal": tuple(referee.legal_moves(state, (state.player,))) if is_up else (), "house": ()}
    players = tuple(name for name in state.playing if name in seats)
    return {"legal": tuple(referee.legal_moves(state, players)), "house": house_views(state, players)}


def view_of(state: State, seats: Collection[str]) -> ZilchView:
    words = state.words
    sides = [
        _side_view(side.name, side.players, side.score, side.left, side.opened, side.zilches)
        for side in state.sides
    ]
    return _new_view(
        **vars(result_of(state)),
        **own_view_of(state, seats),
        title=words.title,
        moves_played=state.moves_played,
        news=state.news,
        game="zilch",
        rules=state.rules,
        words=words,
        sides=tuple(sides),
        round=state.round,
        phase="final_round" if state.final_order else "last_round" if state.last_round_called else "play",
        last_turn_of_game=is_last_turn_of_game(state),
        next_up=next_player(state),
        stake=state.turn.stake,
        kept=tuple([_kept_view(keep.dice, keep.points) for keep in state.turn.kept]),
        roll=_roll_view(state, state.roll) if state.roll else None,
        choices=choices_of(state),
        terms=_terms(state),
        keep_rule=_keep_rule(state),
        hero=state.reputation.hero,
        culprit=state.reputation.culprit,
    )


@lru_cache(maxsize=8192)
def _side_view(
    name: str, players: tuple[str, ...], score: int, left: bool, opened: bool, zilches: int
) -> SideView:
    return SideView(name=name, players=players, score=score, left=left, opened=opened, zilches=zilches)


@lru_cache(maxsize=1024)
def _kept_view(dice: Dice, points: int) -> KeptView:
    return KeptView(dice=dice, points=points)


_shared_terms = lru_cache(maxsize=256)(Terms)


def _terms(state: State) -> Terms:
    one_point = state.with_turn(stake=1)
    zilch_costs = turn.zilch_cost(state.with_turn(stake=0) if state.house_rules else state)
    later_seats = [side for side in state.sides[state.turn.side + 1 :] if not side.left]
    return _shared_terms(
        least_bank=turn.least_bank(state),
        bank_counts=turn.bank_value(one_point),
        zilch_costs=zilch_costs,
        zilch_costs_stakes=turn.zilch_cost(one_point) - zilch_costs,
        can_enter=not (state.over or state.turn.rolls)
        and referee.refusal(state, offered(state.player, "enter").but(points=0)) is None,
        step=state.scoring.step,
        single_roll=state.is_single_roll,
        to_lead=None if state.over else score_to_lead(state),
        still_to_play=len(still_to_play(state) if state.final_order else later_seats),
    )


def _keep_rule(state: State) -> str:
    for rule in state.house_rules:
        if reason := rule.forbids(state, offered(state.sides[0].players[0], "keep", ())):
            return reason
    return "Every kept die must score."


def _roll_view(state: State, roll: Roll) -> RollView:
    scoring_faces = {face for keep in roll.keeps for face in keep.dice}
    dice = [
        _die_view(roll.hand[place], face, face in scoring_faces, place in roll.kept_at)
        for place, face in enumerate(roll.dice)
    ]
    status = _status(state, roll)
    return _new_roll_view(
        move=roll.move,
        dice=tuple(dice),
        status=status,
        wilds_as=state.turn.kept[-1].wilds_as if status == "kept" else (),
        rethrown=roll.rethrown,
        star=roll.star,
    )


@cache
def _die_view(die: int, face: int, scores: bool, kept: bool) -> DieView:
    return DieView(id=die, face=face, scores=scores, kept=kept)


def _status(state: State, roll: Roll) -> RollStatus:
    if not roll.keeps:
        return "zilch"
    if state.over or not state.turn.rolls:
        return "past"
    return "open" if state.turn.must_keep else "kept"
