"""Who plays after whom, as a view shows it. Importing this loads neither NumPy nor Numba."""

from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.banking import final_order, has_final_round
from zilch.games.zilch.views.view import SideView, ZilchView


def seat_on_turn(view: ZilchView) -> int:
    """Among the sides that have not left, from 0."""
    return next(seat for seat, side in enumerate(_playing(view)) if view.turn in side.players)


def in_playing_order(view: ZilchView) -> list[SideView]:
    """The sides that have not left, from the one on turn."""
    sides, first = _playing(view), seat_on_turn(view)
    return sides[first:] + sides[:first]


def replies_to(rules: Rules, seat: int, sides: int) -> int:
    """How many sides would get a last turn if this seat reached the target."""
    return len(final_order(rules, seat, sides)) - 1 if has_final_round(rules) else 0


def wins_at_the_target(view: ZilchView) -> bool:
    """Whether nobody could answer the side on turn."""
    return not replies_to(view.rules, seat_on_turn(view), len(_playing(view)))


def _playing(view: ZilchView) -> list[SideView]:
    return [side for side in view.sides if not side.left]
