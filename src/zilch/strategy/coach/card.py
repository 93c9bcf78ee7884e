"""The strategy card: what a rule set does, and from what stake to bank with how many dice."""

from math import pi, sqrt

import numpy as np

from zilch.games.zilch.odds import HANDS
from zilch.games.zilch.rules import Rules
from zilch.games.zilch.words import words_of

from ..solver.menus import Floats
from ..solver.race import NO_LAST_TURN, Ending, fill_prospects
from ..solver.solution import Solution
from ..solver.turn import HOT
from .shown import Strategy, StrategyColumn, StrategyLine

_A_TIE = 1e-9


def strategy_of(solution: Solution) -> Strategy:
    rules, points, turns = solution.rules, solution.points, solution.turns
    words, unit = words_of(rules.preset), solution.race.unit
    # Halfway, with a lead that is as hard to catch whatever the target.
    lead = min(rules.target / 5, 0.83 * sqrt(rules.target * max(points.per_turn, 1)))
    low, high = (max(1, round(score / unit)) * unit for score in (rules.target / 2 - lead, rules.target / 2))
    columns = {("Usually", "for most points"): _bank_from(solution, points.edge[1, 0], turns.unit)}
    if rules.third_zilch_penalty:
        title = f"After two {words.zilches}"
        columns[title, "in a row"] = _bank_from(solution, points.edge[1, 2], turns.unit)
    if low < high < rules.target:
        columns["Behind", f"{low:,} vs {high:,}"] = _bank_from(solution, _edge(solution, low, high), unit)
        columns["Ahead", f"{high:,} vs {low:,}"] = _bank_from(solution, _edge(solution, high, low), unit)
    lines = tuple(
        StrategyLine(
            dice=dice,
            zilch_chance=turns.menus.risk[dice - 1],
            bank_from=tuple(stakes[dice - 1] for stakes in columns.values()),
        )
        for dice in HANDS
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
        notes=_notes(rules),
    )


def _plan(solution: Solution, mine: int, theirs: int) -> tuple[Floats, Floats]:
    """The chance after a bank, by stake, and after rolling, by stake and dice."""
    race, turns = solution.race, solution.duel.turns
    seats = np.array([(mine, mine > 0, 0), (theirs, theirs > 0, 0)], np.int64)
    ending = Ending(max(race.least if mine else race.least_first, 1), 1, 0, 0, NO_LAST_TURN, 0)
    bank, zilch = np.empty((2, 2 * turns.horizon + turns.menus.biggest + 1))
    fill_prospects(race, seats, ending, 0, bank, zilch, np.empty(2))
    return bank, turns.values_of_rolling(bank, zilch)


def _first_player_wins(solution: Solution) -> float:
    return float(_plan(solution, 0, 0)[1][0, HOT])


def _edge(solution: Solution, mine: int, theirs: int) -> Floats:
    bank, rolling = _plan(solution, mine, theirs)
    levels = solution.duel.turns.horizon
    # Once the game is as good as won, nothing is left to tell a roll from a bank.
    return np.where(bank[:levels, None] < 0.9999, rolling[:levels] - bank[:levels, None], np.nan)


def _bank_from(solution: Solution, edge: Floats, unit: int) -> list[int | None]:
    least = max(1, -(-solution.rules.min_bank // unit))
    stakes: list[int | None] = []
    for dice in range(len(HANDS)):
        banks = np.flatnonzero(edge[least:, dice] < _A_TIE)
        is_forced = dice == HOT and solution.turns.must_roll_hot
        stakes.append((least + int(banks[0])) * unit if len(banks) and not is_forced else None)
    return stakes


def _rounds(solution: Solution) -> float:
    """The turns that the faster of two takes to the target, if a turn's spread is about its mean."""
    race, points = solution.race, solution.points
    alone = (race.target - race.unopened * race.unit) / max(points.per_turn, 1) + 1
    return max(1, alone - sqrt(alone / pi))


def _notes(rules: Rules) -> tuple[str, ...]:
    words = words_of(rules.preset)
    notes = ["To roll on, keep few dice: a lone 1 or 5 often beats both. To bank, keep all that score."]
    notes = notes if rules.single_one and rules.single_five else []
    if rules.opening > rules.min_bank:
        notes.append(f"It takes {rules.opening:,} to {words.open}; until then, roll on.")
    if rules.final_round:
        notes.append("Pass the target by as much as you dare, since everybody else gets one more turn.")
        notes.append("On your last turn, never bank short of the lead.")
    return tuple(notes)
