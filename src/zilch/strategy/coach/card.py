"""The strategy card: what a rule set does, and from what stake to bank with how many dice."""

from math import pi, sqrt

import numpy as np

from zilch.core.records import Record
from zilch.games import start
from zilch.games.zilch.rules.banking import has_final_round
from zilch.games.zilch.rules.words import words_of
from zilch.games.zilch.views.view import ZilchView

from ..solver.menus import Floats
from ..solver.race import Ending, prospects, seats_of
from ..solver.solution import Solution, instant_wins_in_a_turn
from .card_notes import THE_TARGET, notes_on
from .shown import Strategy, StrategyColumn, StrategyLine
from .weighing import weigh

_A_TIE = 1e-9
_NEXT_TO_NOTHING = 1e-3
_TWO = ("First", "Second")
_ROUNDS_TO_FINISH_EXACTLY = 0.7


def strategy_of(solution: Solution) -> Strategy:
    rules, points, turns = solution.rules, solution.points, solution.turns
    words, unit, per_turn = words_of(rules.preset), solution.race.unit, max(points.per_turn, 1)
    # Halfway, with a lead that is as hard to catch however long the game is.
    length = min(rules.target, rules.rounds * per_turn or rules.target)
    lead = min(length / 5, 0.83 * sqrt(length * per_turn))
    low, high = (max(1, round(score / unit)) * unit for score in (length / 2 - lead, length / 2))
    halfway = 1 + round(length / 2 / per_turn)
    columns = {("Usually", "for most points"): _bank_from(solution, points.edge[1, 0], turns.unit)}
    if rules.third_zilch_penalty:
        title = f"After two {words.zilches}"
        columns[title, "in a row"] = _bank_from(solution, points.edge[1, 2], turns.unit)
    for_points = set(columns)
    if has_scores := low < high < rules.target and not 0 < rules.rounds <= halfway:
        for title, mine, theirs in (("Behind", low, high), ("Ahead", high, low)):
            edge = _edge(solution, mine, theirs, halfway)
            columns[title, f"{mine:,} vs {theirs:,}"] = _bank_from(solution, edge, unit)
    in_words = [
        _in_words(solution, stakes, is_for_points=column in for_points) for column, stakes in columns.items()
    ]
    lines = tuple(
        StrategyLine(
            dice=dice,
            zilch_chance=turns.menus.risk[dice - 1],
            bank_from=tuple(stakes[dice - 1] for stakes in columns.values()),
            in_words=tuple(column[dice - 1] for column in in_words),
        )
        for dice in range(1, rules.dice + 1)
    )
    return Strategy(
        title=words.title,
        exact=not solution.doubt,
        doubt=solution.doubt,
        points_per_turn=points.per_turn if turns.is_bounded else None,
        points_exact=solution.has_exact_turns and not rules.twists,
        first_player_wins=_first_player_wins(solution),
        zilch_share=points.zilch_share,
        rounds=_rounds(solution),
        columns=tuple(StrategyColumn(title=title, detail=detail) for title, detail in columns),
        lines=lines,
        notes=notes_on(
            solution,
            names_the_target=any(THE_TARGET in column for column in in_words),
            scores_in_round=halfway if has_scores else None,
        ),
    )


def _in_words(solution: Solution, stakes: list[int | None], *, is_for_points: bool) -> list[str]:
    rules, turns = solution.rules, solution.turns

    def cell(dice: int, stake: int | None) -> str:
        if stake is not None:
            # Play for points knows no target, so its stakes can be more than the whole game.
            return THE_TARGET if is_for_points and stake >= rules.target else f"{stake:,}"
        is_free = has_final_round(rules) and not rules.equal_turns and not turns.menus.risk[dice]
        is_never = turns.menus.must_roll[dice] or is_free or not solution.can_reach_the_target
        return "never" if is_never else THE_TARGET

    return [cell(dice, stake) for dice, stake in enumerate(stakes)]


def _prospects(solution: Solution, mine: int, theirs: int, in_round: int) -> tuple[Floats, Floats, int]:
    """The first seat's chance after a bank and after a zilch, by stake; and the level of an exact finish."""
    race, turns, rounds_left = solution.race, solution.duel.turns, solution.rules.rounds - in_round + 1
    seats = seats_of([(mine, True, 0), (theirs, True, 0)], 0, rounds_left)
    ending = Ending(max(race.least, 1))
    if rounds_left == 1:
        ending = ending._replace(to_lead=theirs + 1, still_to_play=1, is_last_round=True)
    return prospects(race, seats, ending, 0, 2 * turns.horizon + turns.menus.biggest + 1)


def _first_player_wins(solution: Solution) -> float:
    view = start(Record(rules=dict(solution.rules), players=_TWO)).view(_TWO)
    assert isinstance(view, ZilchView)
    return weigh(solution, view)[0].win


def _edge(solution: Solution, mine: int, theirs: int, in_round: int) -> Floats:
    turns, (bank, zilch, finish) = solution.duel.turns, _prospects(solution, mine, theirs, in_round)
    # Once the game is as good as won, nothing is left to tell a roll from a bank.
    is_open = bank[: turns.horizon, -1] < 0.9999
    levels = len(np.trim_zeros(is_open, "b"))
    rolling = turns.chances_of_rolling(bank, zilch, levels, finish)[:levels, : solution.rules.dice]
    return np.where(is_open[:levels, None], rolling - bank[:levels], np.nan)


def _bank_from(solution: Solution, edge: Floats, unit: int) -> list[int | None]:
    least = max(1, -(-solution.rules.min_bank // unit))
    stakes: list[int | None] = []
    for dice in range(solution.rules.dice):
        banks = np.flatnonzero(edge[least:, dice] < _A_TIE)
        is_forced = solution.turns.menus.must_roll[dice]
        stakes.append((least + int(banks[0])) * unit if len(banks) and not is_forced else None)
    return stakes


def _rounds(solution: Solution) -> float:
    """The turns that the faster of two takes to the target, if a turn's spread is about its mean."""
    race, points, menus = solution.race, solution.points, solution.turns.menus
    alone = (race.target - race.unopened * race.unit) / max(points.per_turn, _NEXT_TO_NOTHING) + 1
    rounds = max(1, alone - sqrt(alone / pi) + _ROUNDS_TO_FINISH_EXACTLY * race.end.exact_finish)
    rounds = min(rounds, solution.rules.rounds or rounds)
    if ends := 1 - (1 - instant_wins_in_a_turn(menus)) ** 2:
        return float((1 - (1 - ends) ** rounds) / ends)
    return rounds
