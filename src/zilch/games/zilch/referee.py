"""Which moves are legal, and why the others are not."""

from zilch.core.dice import count_dice
from zilch.core.errors import IllegalMove, MalformedMove, quoted, unknown
from zilch.core.moves import Move
from zilch.core.values import replace

from .action import Action
from .house import HOUSE_RULES
from .house_rule import HouseRule
from .state import State
from .table_moves import Join, LastRound, Leave
from .turn_moves import Bank, Enter, KeepDice, RollDice

_ALWAYS: tuple[Action, ...] = (RollDice(), KeepDice(), Bank(), Enter(), Leave(), Join(), LastRound())
ACTIONS = {action.do: action for action in (*_ALWAYS, *HOUSE_RULES) if isinstance(action, Action)}
_LISTED = tuple(action for action in _ALWAYS if action.listed)


def action_of(move: Move) -> Action:
    if move.do not in ACTIONS:
        raise MalformedMove(unknown("move", move.do, ACTIONS))
    return ACTIONS[move.do]


def legal_moves(state: State, players: tuple[str, ...]) -> list[Move]:
    is_on_turn = not state.over and state.player in players
    actions = [
        *(_LISTED if is_on_turn else ()),
        *(rule for rule in state.house_rules if isinstance(rule, Action)),
    ]
    return [move for action in actions if action.listed for move in moves_of(state, action, players)]


def moves_of(state: State, action: Action, players: tuple[str, ...]) -> list[Move]:
    """The legal moves of one kind."""
    return [
        move
        for player in players
        if _out_of_place(state, action, player) is None
        for move in action.offers(state, player)
        if _against_the_rules(state, action, move) is None
    ]


def refusal(state: State, move: Move) -> str | None:
    """Why the move is not legal. A throw may still lack its dice."""
    action = action_of(move)
    return _out_of_place(state, action, move.by) or _against_the_rules(state, action, move)


def refusal_on_turn(state: State, move: Move) -> str | None:
    """For a plain move by the player on turn."""
    return _against_the_rules(state, ACTIONS[move.do], move)


def apply(state: State, move: Move) -> State:
    action = action_of(move)
    if reason := _out_of_place(state, action, move.by):
        raise IllegalMove(reason)
    move.check_fields(action.needs, action.may_have)
    if reason := _against_the_rules(state, action, move):
        raise IllegalMove(reason)
    needed, thrown = action.dice_needed(state), len(move.dice or ())
    if needed and thrown != needed:
        raise IllegalMove(f"This throw is of {count_dice(needed)}, not {thrown}.")
    return action.play(replace(state, moves_played=state.moves_played + 1), move)


def _out_of_place(state: State, action: Action, player: str) -> str | None:
    if isinstance(action, HouseRule) and action not in state.house_rules:
        return f'{action.title} is off in this game (the rule "{action.key}").'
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


def _against_the_rules(state: State, action: Action, move: Move) -> str | None:
    for rule in state.house_rules:
        if reason := rule.forbids(state, move):
            return reason
    return action.refusal(state, move)
