"""The house rules in force, as their controls show them."""

from collections.abc import Sequence
from typing import Any

from zilch.core.lazy import Lazy
from zilch.core.moves import offered

from .. import legality
from ..play.action import ZilchAction
from ..play.house_rule import HouseRule, Offer
from ..play.state import State
from ..play.turn import open_roll
from .choices import ChoiceFields


class HouseView(Lazy):
    key: str
    title: str
    do: str | None
    """The rule's own move, if it has one."""
    note: str
    status: str
    offers: tuple[Offer, ...]
    """These seats' moves under the rule. While a keep is due, that includes those that could follow it."""
    unavailable: str
    """Why there are no offers."""
    declared: str = ""
    """Under Sniper, the combo that is called for the roll that is coming or open."""
    used_by: tuple[str, ...] = ()
    """The sides that have used the rule up."""


def house_of(state: State, players: Sequence[str]) -> list["HouseFields"]:
    after_keeps = _AfterKeeps(state, players)
    return [HouseFields(rule, state, players, after_keeps) for rule in state.house_rules]


class _AfterKeeps:
    """The positions after the keeps that are due from these seats' side, one for each number of dice left."""

    __slots__ = ("_players", "_positions", "_state")

    def __init__(self, state: State, players: Sequence[str]) -> None:
        self._state, self._players = state, players
        self._positions: list[State] | None = None

    def positions(self) -> list[State]:
        """With no such keep, the position as it is."""
        state, roll = self._state, open_roll(self._state)
        if roll is None or set(self._players).isdisjoint(state.side.rotation):
            return [state]
        if self._positions is None:
            by_size = {len(keep.dice): keep for keep in roll.keeps}
            self._positions = [ChoiceFields(state, keep).after for keep in by_size.values()]
        return self._positions


class HouseFields:
    """The source of a HouseView."""

    __slots__ = ("_after_keeps", "_offers", "_players", "_rule", "_state")

    def __init__(
        self, rule: HouseRule[State, Any], state: State, players: Sequence[str], after_keeps: _AfterKeeps
    ) -> None:
        self._rule, self._state, self._players, self._after_keeps = rule, state, players, after_keeps
        self._offers: tuple[Offer, ...] | None = None

    @property
    def key(self) -> str:
        return self._rule.key

    @property
    def title(self) -> str:
        return self._rule.title

    @property
    def do(self) -> str | None:
        return self._rule.do if isinstance(self._rule, ZilchAction) else None

    @property
    def note(self) -> str:
        return self._rule.note(self._state.rules)

    @property
    def status(self) -> str:
        return "" if self._state.over else self._rule.status(self._state)

    @property
    def declared(self) -> str:
        return self._rule.declared(self._state)

    @property
    def used_by(self) -> tuple[str, ...]:
        return tuple(self._state.sides[side].name for side in self._rule.used_by(self._state))

    @property
    def offers(self) -> tuple[Offer, ...]:
        rule = self._rule
        if not (self._players and isinstance(rule, ZilchAction)):
            return ()
        if self._offers is None:
            moves = [(at, legality.moves_of(at, rule, self._players)) for at in self._positions(rule)]
            self._offers = tuple([rule.offer(at, move) for at, legal in moves for move in legal])
        return self._offers

    @property
    def unavailable(self) -> str:
        rule = self._rule
        if not (self._players and isinstance(rule, ZilchAction)) or self.offers:
            return ""
        # Ask as the seat that comes nearest to being allowed.
        opponents = self._state.opponents
        player = max(self._players, key=lambda name: (name in opponents) == (rule.who == "opponent"))
        return legality.refusal(self._positions(rule)[0], offered(player, rule.do)) or ""

    def _positions(self, action: ZilchAction) -> list[State]:
        return self._after_keeps.positions() if action.who == "on turn" else [self._state]
