"""How each field of a view follows from a position."""

from collections.abc import Collection
from functools import cache, lru_cache

from pydantic import ConfigDict, TypeAdapter

from zilch.core.dice import Dice
from zilch.core.moves import Move, offered
from zilch.core.placings import placings_of
from zilch.core.views import News

from .. import legality
from ..play import turn
from ..play.ending import is_last_turn_of_game, next_player, score_to_lead, still_to_play
from ..play.state import Roll, Side, State
from ..play.turn_moves import keep_rule
from ..rules.keys import PlainRules
from ..rules.words import Words
from .choices import Choice, choices_of
from .house import HouseView, house_of
from .news import news_of
from .view import DieView, Fame, KeptView, Phase, RollStatus, RollView, SideView, Terms

_ANY_TOTAL = Move(by="Anybody", do="enter", points=0)
_NEWS = TypeAdapter(tuple[News, ...], config=ConfigDict(defer_build=True))
_NEWCOMER = offered("", "join")


class ViewFields:
    """The source of a ZilchView for some seats. Only `legal` and `house` depend on which."""

    __slots__ = ("_seats", "_state")

    game = "zilch"
    throw_kinds = tuple(legality.THROWS)

    def __init__(self, state: State, seats: Collection[str]) -> None:
        self._state, self._seats = state, tuple(seats)

    @property
    def legal(self) -> tuple[Move, ...]:
        return tuple(legality.legal_moves(self._state, self.players))

    @property
    def house(self) -> tuple[HouseView, ...]:
        return (
            tuple(map(HouseView.reading, house_of(self._state, self.players)))
            if self._state.house_rules
            else ()
        )

    @property
    def players(self) -> list[str]:
        """Those of the seats that are in the game, in playing order."""
        seats, sides = self._seats, self._state.sides
        return [name for side in sides for name in side.players if name in seats and name in side.rotation]

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def turn(self) -> str | None:
        return None if self._state.over else self._state.player

    @property
    def scores(self) -> dict[str, int]:
        return {side.name: side.score for side in self._state.sides}

    @property
    def winners(self) -> tuple[str, ...]:
        return self._state.winners

    @property
    def placings(self) -> dict[str, int]:
        if not self._state.over:
            return {}
        return placings_of(self.scores, self.winners, [side.name for side in self._state.sides if side.left])

    @property
    def title(self) -> str:
        return self._state.words.title

    @property
    def moves_played(self) -> int:
        return self._state.moves_played

    @property
    def news(self) -> tuple[News, ...]:
        return _NEWS.validate_python(news_of(self._state))

    @property
    def can_join(self) -> bool:
        return legality.refusal(self._state, _NEWCOMER) is None

    @property
    def cannot_call_last_round(self) -> str | None:
        return legality.refusal(self._state, offered(self.turn or "", "last_round"))

    @property
    def rules(self) -> PlainRules:
        return self._state.rules

    @property
    def words(self) -> Words:
        return self._state.words

    @property
    def sides(self) -> tuple[SideView, ...]:
        return tuple(map(_side_view, self._state.sides))

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def phase(self) -> Phase:
        state = self._state
        return "final_round" if state.final_order else "last_round" if state.last_round_called else "play"

    @property
    def last_turn_of_game(self) -> bool:
        return is_last_turn_of_game(self._state)

    @property
    def next_up(self) -> str | None:
        return next_player(self._state)

    @property
    def stake(self) -> int:
        return self._state.turn.stake

    @property
    def kept(self) -> tuple[KeptView, ...]:
        return tuple([_kept_view(keep.dice, keep.points) for keep in self._state.turn.kept])

    @property
    def open_set(self) -> Dice:
        return self._state.turn.open_set

    @property
    def roll(self) -> RollView | None:
        return _roll_view(self._state, self._state.roll) if self._state.roll else None

    @property
    def choices(self) -> tuple[Choice, ...]:
        return tuple(map(Choice.reading, choices_of(self._state)))

    @property
    def terms(self) -> Terms:
        return _terms(self._state)

    @property
    def keep_rule(self) -> str:
        for rule in self._state.house_rules:
            if reason := rule.forbids(self._state, "keep", offered("", "keep", ())):
                return reason
        return keep_rule(self._state)

    @property
    def hero(self) -> Fame | None:
        earned = self._state.reputation.earned
        most = max(earned)
        return _fame(earned.index(most), most) if most else None

    @property
    def culprit(self) -> Fame | None:
        reputation = self._state.reputation
        faults = list(zip(reputation.lost, reputation.blames, strict=True))
        lost, blames = worst = max(faults)
        return _fame(faults.index(worst), lost) if blames else None


def _terms(state: State) -> Terms:
    zilch_costs = turn.zilch_cost(state, 0)
    later_seats = [side for side in state.sides[state.turn.side + 1 :] if not side.left]
    return _shared_terms(
        least_bank=turn.least_bank(state),
        bank_counts=turn.bank_value(state, 1),
        zilch_costs=zilch_costs,
        zilch_costs_stakes=turn.zilch_cost(state, 1) - zilch_costs,
        can_enter=not state.over and legality.against_the_rules(state, _ANY_TOTAL) is None,
        step=state.scoring.step,
        single_roll=state.is_single_roll,
        to_lead=None if state.over else score_to_lead(state),
        still_to_play=len(still_to_play(state) if state.final_order else later_seats),
        room=state.room,
    )


def _roll_view(state: State, roll: Roll) -> RollView:
    scoring_faces = {face for keep in roll.keeps for face in keep.dice}.union(roll.winning)
    wild = state.rules.wild
    dice = [
        _die_view(roll.hand[place], face, face in scoring_faces, place in state.kept_at, face == wild)
        for place, face in enumerate(roll.dice)
    ]
    status = _status(state, roll)
    return RollView(
        move=roll.move,
        dice=tuple(dice),
        status=status,
        wilds_as=state.turn.kept[-1].wilds_as if status == "kept" else (),
        rethrown=roll.rethrown,
        star=roll.star,
    )


def _status(state: State, roll: Roll) -> RollStatus:
    if not (roll.keeps or roll.winning):
        return "zilch"
    if state.over or not state.turn.rolls:
        return "past"
    return "open" if state.turn.must_keep else "kept"


# Most parts of a view are the same as in the view before, so they are shared.
_shared_terms = lru_cache(maxsize=256)(Terms)


# These caches are small, since filling a big one sets off garbage collections that stop a busy server.
@lru_cache(maxsize=256)
def _side_view(side: Side) -> SideView:
    return SideView(
        name=side.name,
        players=side.players,
        score=side.score,
        left=side.left,
        opened=side.opened,
        zilches=side.zilches,
    )


@lru_cache(maxsize=1024)
def _kept_view(dice: Dice, points: int) -> KeptView:
    return KeptView(dice=dice, points=points)


@cache
def _die_view(die: int, face: int, scores: bool, kept: bool, wild: bool) -> DieView:
    return DieView(id=die, face=face, scores=scores, kept=kept, wild=wild)


@lru_cache(maxsize=256)
def _fame(die: int, points: int) -> Fame:
    return Fame(die=die, points=points)
