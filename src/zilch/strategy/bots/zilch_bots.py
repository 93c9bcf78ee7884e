"""Three habits of play. Each sees only its seat's view, and the same view gets the same move."""

from zilch.core.moves import Move
from zilch.games.zilch.rules.scoring import scoring_of
from zilch.games.zilch.views.choices import Choice
from zilch.games.zilch.views.view import ZilchView

from ..order import wins_at_the_target
from ..outlook import chance_to_gain, minding_the_finish, worth_of_rolling
from .house_play import Situation, house_move

CAUTIOUS_NERVE = 0.8
RECKLESS_NERVE = 1.25
SAFE_ENOUGH = 0.05
_ROOKIE_NERVE = 2
# The rookie neither calls its shots nor notices a nap.
_RULES_A_ROOKIE_KNOWS = ("bet", "double_down", "piggyback", "sabotage")


def rookie(view: ZilchView) -> Move | None:
    """Keeps all it can, banks a small stake at once, and cannot let a good one rest."""
    choice = view.choices[0]
    usual_roll = worth_of_rolling(scoring_of(view.rules), 0, view.rules.dice, 1)
    carried_away = usual_roll < choice.stake < 3 * usual_roll
    move = move_for(view, choice, wants_to_roll=carried_away and not _reaches(view, choice, 1))
    return house_move(Situation(view, _ROOKIE_NERVE, about_to_roll=False), _RULES_A_ROOKIE_KNOWS) or move


def cautious(view: ZilchView) -> Move | None:
    return with_nerve(view, CAUTIOUS_NERVE)


def reckless(view: ZilchView) -> Move | None:
    return with_nerve(view, RECKLESS_NERVE)


def with_nerve(view: ZilchView, nerve: float) -> Move | None:
    """`nerve` is what a point that is yet to be rolled feels like, beside a point in the bank."""
    move = move_for(view, view.choices[0]) if has_one_keep(view) else _weighed_move(view, nerve)
    return house_move(Situation(view, nerve, about_to_roll=move is not None and move.do == "roll")) or move


def has_one_keep(view: ZilchView) -> bool:
    """There is then nothing to weigh until it is made."""
    return len(view.choices) == 1 and view.choices[0].keep is not None


def _weighed_move(view: ZilchView, nerve: float) -> Move | None:
    scoring = scoring_of(view.rules)
    on_last_turn = view.choices[0].short_by is not None

    def rolling(choice: Choice) -> float:
        if choice.cannot_roll:
            return -1
        worth = minding_the_finish(view, choice, worth_of_rolling(scoring, choice.stake, choice.dice_left))
        worth *= 1 if on_last_turn else nerve
        if choice.zilch_cost:
            worth -= choice.zilch_chance * choice.zilch_cost * choice.stake / max(1, choice.banks)
        return max(0, worth)

    def banking(choice: Choice) -> float:
        return -1 if choice.cannot_bank or choice.short_by else choice.stake

    def survival(choice: Choice) -> float:
        if not on_last_turn or banking(choice) >= 0:
            return 1
        if choice.cannot_roll:
            return 0
        return chance_to_gain(scoring, max(1, choice.short_by or 0), choice.dice_left)

    def is_enough(choice: Choice) -> bool:
        if banking(choice) < 0:
            return False
        if on_last_turn and view.last_turn_of_game:
            return True
        if not _reaches(view, choice, 1):
            return False
        return choice.zilch_chance > SAFE_ENOUGH or wins_at_the_target(view) or _reaches(view, choice, 2)

    def worth(choice: Choice) -> float:
        # Stolen points count twice, since a rival loses them too.
        return max(rolling(choice), banking(choice)) + 2 * choice.gains

    best = view.choices[0]
    if best.keep:
        best = max(view.choices, key=lambda choice: (survival(choice), is_enough(choice), worth(choice)))
        return move_for(view, best)
    return move_for(view, best, wants_to_roll=rolling(best) > banking(best) and not is_enough(best))


def _reaches(view: ZilchView, choice: Choice, targets: int) -> bool:
    return choice.total >= targets * view.rules.target


def move_for(view: ZilchView, choice: Choice, *, wants_to_roll: bool = False) -> Move | None:
    if choice.keep:
        return choice.keep if choice.keep in view.legal else None
    rolls = not choice.cannot_roll and (wants_to_roll or choice.cannot_bank)
    return next((move for move in view.legal if move.do == ("roll" if rolls else "bank")), None)
