"""Which moves are legal, and why the others are not."""

from collections.abc import Sequence

from zilch.core.actions import Action
from zilch.core.dice import Dice, count_dice
from zilch.core.errors import IllegalMove, quoted
from zilch.core.moves import Move

from .house import HOUSE_RULES
from .play.action import Throw, ZilchAction
from .play.state import State
from .play.table_moves import TABLE_ACTIONS
from .play.turn_moves import TURN_ACTIONS

_HOUSE_ACTIONS = {rule.do: rule for rule in HOUSE_RULES if isinstance(rule, ZilchAction)}
_LISTED = tuple(action for action in TURN_ACTIONS if action.listed)

ACTIONS: dict[str, ZilchAction] = {
    action.do: action for action in (*TURN_ACTIONS, *TABLE_ACTIONS, *_HOUSE_ACTIONS.values())
}
THROWS = {do: action for do, action in ACTIONS.items() if isinstance(action, Throw)}


def legal_moves(state: State, players: Sequence[str]) -> list[Move]:
    """Those of these players, who are all in the game."""
    moves: list[Move] = []
    if state.over:
        return moves
    if (player := state.player) in players:
        for action in _LISTED:
            moves += _legal_offers(state, action, player)
    for rule in state.house_rules:
        if isinstance(rule, ZilchAction) and rule.listed:
            moves += moves_of(state, rule, players)
    return moves


def moves_of(state: State, action: ZilchAction, players: Sequence[str]) -> list[Move]:
    """The legal moves of one kind."""
    return [
        move
        for player in players
        if _out_of_place(state, action, player) is None
        for move in _legal_offers(state, action, player)
    ]


def refusal(state: State, move: Move) -> str | None:
    """Why a move of a known kind is not legal. A throw may still lack its dice."""
    return _out_of_place(state, ACTIONS[move.do], move.by) or against_the_rules(state, move)


def check(state: State, action: Action[State], move: Move) -> None:
    """Raises unless the move is legal, as one whose dice are still to be thrown."""
    _check(state, action, move, action.needs[:-1] if action.is_throw else action.needs)


def apply(state: State, action: Action[State], move: Move) -> State:
    _check(state, action, move, action.needs)
    if action.is_throw and (needed := action.dice_needed(state, move)) != len(move.dice or ()):
        raise IllegalMove(f"This throw is of {count_dice(needed)}, not {len(move.dice or ())}.")
    return action.play(state, move)


def apply_throw(state: State, move: Move, dice: Dice) -> State:
    """For a throw that lacks its dice, and as many as it needs."""
    check(state, action := THROWS[move.do], move)
    after = state.copy(moves=1)
    action.land(after, move, dice)
    return after


def _check(state: State, action: Action[State], move: Move, needs: tuple[str, ...]) -> None:
    if reason := _out_of_place(state, action, move.by):
        raise IllegalMove(reason)
    move.check_fields(needs, action.may_have)
    if reason := against_the_rules(state, move):
        raise IllegalMove(reason)


def _legal_offers(state: State, action: ZilchAction, player: str) -> tuple[Move, ...]:
    offers = tuple(action.offers(state, player))
    return offers if offers and against_the_rules(state, offers[0]) is None else ()


def _out_of_place(state: State, action: Action[State], player: str) -> str | None:
    if (rule := _HOUSE_ACTIONS.get(action.do)) and rule not in state.house_rules:
        return f'{rule.title} is off in this game (the rule "{rule.key}").'
    if state.over:
        return "The game is over."
    if action.who == "newcomer" or (action.who == "on turn" and player == state.player):
        return None
    if not any(player in side.rotation for side in state.sides):
        has_left = any(player in side.players for side in state.sides)
        return f"{player} has left the game." if has_left else f"{quoted(player)} is not in this game."
    if action.who == "on turn":
        return f"It is {state.player}'s turn, not {player}'s."
    if action.who == "opponent" and player in state.side.players:
        return f"Only an opponent of {state.player} can do that."
    return None


def against_the_rules(state: State, move: Move) -> str | None:
    """Why the move is not legal, supposing that it is the right player's."""
    action = ACTIONS[move.do]
    for rule in state.house_rules:
        if reason := rule.forbids(state, action.step, move):
            return reason
    return action.refusal(state, move)
