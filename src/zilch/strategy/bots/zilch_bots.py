"""Three ways to play Zilch. Each sees only its seat's view, and the same view gets the same move."""

from zilch.core.moves import Move
from zilch.games.zilch.scoring import ALL_DICE, scoring_of
from zilch.games.zilch.view import Choice, ZilchView

from .outlook import chance_to_gain, worth_of_rolling

_SAFE_ENOUGH = 0.05


def rookie(view: ZilchView) -> Move | None:
    """Keeps all it can, banks a small stake at once, and cannot let a good one rest."""
    choice = view.choices[0]
    usual_roll = worth_of_rolling(scoring_of(view.rules), 0, ALL_DICE, 1)
    carried_away = usual_roll < choice.stake < 3 * usual_roll
    return _move(view, choice, wants_to_roll=carried_away and not _reaches(view, choice, 1))


def cautious(view: ZilchView) -> Move | None:
    return _weigh(view, nerve=0.8)


def reckless(view: ZilchView) -> Move | None:
    return _weigh(view, nerve=1.25)


def _weigh(view: ZilchView, nerve: float) -> Move | None:
    """`nerve` is what a point that is yet to be rolled feels like, beside a point in the bank."""
    scoring = scoring_of(view.rules)
    on_last_turn = view.choices[0].short_by is not None

    def rolling(choice: Choice) -> float:
        if choice.cannot_roll:
            return -1
        return worth_of_rolling(scoring, choice.stake, choice.dice_left) * (1 if on_last_turn else nerve)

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
        wins_at_once = not view.rules.final_round or len(view.sides) == 1
        is_risky = choice.zilch_chance > _SAFE_ENOUGH
        return _reaches(view, choice, 1 if wins_at_once or is_risky else 2)

    best = max(view.choices, key=lambda c: (survival(c), is_enough(c), max(rolling(c), banking(c))))
    return _move(view, best, wants_to_roll=rolling(best) > banking(best) and not is_enough(best))


def _reaches(view: ZilchView, choice: Choice, targets: int) -> bool:
    score = next(side.score for side in view.sides if view.turn in side.players)
    return score + choice.banks >= targets * view.rules.target


def _move(view: ZilchView, choice: Choice, wants_to_roll: bool) -> Move | None:
    if choice.keep:
        return choice.keep if choice.keep in view.legal else None
    rolls = not choice.cannot_roll and (wants_to_roll or choice.cannot_bank)
    return next((move for move in view.legal if move.do == ("roll" if rolls else "bank")), None)
