"""What the compiled games work with: tables that all threads share, and each thread's own room."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from zilch.games.zilch.odds import HANDS, rolls
from zilch.games.zilch.rules import Rules
from zilch.games.zilch.scoring import ALL_DICE, scoring_of
from zilch.games.zilch.turn import ZILCHES_FOR_PENALTY

from ..solver.endgame import Endgame
from ..solver.menus import Floats, Ints, Menus, counted_menus, menu_of
from ..solver.race import Race
from ..solver.solution import Solution
from ..solver.warm_up import TINY
from .habits import KINDS, PERFECT, Habits, habits_of
from .playbook import NO_PLAYBOOK, Playbook, playbook_of

GAMES_AT_ONCE = 64
STAKES_REMEMBERED = 256
GROUP = 4
"""Keeps are compared this many at a time, since a loop of unforeseen length costs more than a repeat."""

GAME = np.dtype(
    [
        (field, np.int64)
        for field in (
            *("stream", "turns", "mover", "leader", "turns_left", "to_lead"),
            # In a duel, the mover's score and the other's, in units.
            *("own", "other"),
            *("stake", "dice", "menu"),
            # Where this turn's choices are remembered or written, and up to where they hold.
            *("start", "stop"),
        )
    ]
)
"""A game under way."""


class Match(NamedTuple):
    menus: Menus
    menu_of_roll: NDArray[np.int16]
    """A zilch is the menu past the last."""
    most_gain: Ints
    first_group: Ints
    option: Ints
    """Each menu's keeps, as offsets in a table by stake and dice. Repeats fill up its last group."""
    habits: Habits
    race: Race
    endgame: Endgame
    playbook: Playbook
    kinds: Ints
    scores: Ints
    swap: bool
    seed: np.uint64


class Room(NamedTuple):
    """One thread's."""

    remembered: NDArray[np.int32]
    """By bot, zilches in a row, stake and menu: a choice that does not depend on the score, or 0."""
    games: NDArray[np.void]
    by_habit: Ints
    by_the_book: Ints
    seats: Ints
    from_mover: Ints
    bank: Floats
    zilch: Floats
    rolling: Floats
    worth: Floats
    best: Floats
    chances: Floats


def match_of(
    solution: Solution, bots: tuple[str, ...], seed: int, swap: bool, scores: Sequence[int]
) -> Match:
    menus, has_perfect = solution.turns.menus, KINDS[PERFECT] in bots
    # Only the perfect bot needs the duel, and the compiled code needs values of its type.
    solved = solution if has_perfect else Solution(TINY)
    offsets = np.split(menus.gain * ALL_DICE + menus.left, menus.first_keep[1:-1])
    options = [np.resize(keeps, -(-len(keeps) // GROUP) * GROUP) for keeps in offsets]
    return Match(
        menus=menus,
        menu_of_roll=_menu_of_roll(solution.rules),
        most_gain=np.append(menus.gain[menus.first_keep[:-1]], 0),
        first_group=np.cumsum([0, *(len(keeps) // GROUP for keeps in options), 0]),
        option=np.concatenate(options),
        habits=habits_of(solution),
        race=solved.race,
        endgame=solved.duel.endgame,
        playbook=playbook_of(solved.duel)
        if has_perfect and len(bots) == 2 and not solved.doubt
        else NO_PLAYBOOK,
        kinds=np.array([KINDS.index(bot) for bot in bots]),
        scores=np.array(scores or [0] * len(bots), np.int64),
        swap=swap,
        seed=np.uint64(seed),
    )


def _menu_of_roll(rules: Rules) -> NDArray[np.int16]:
    """In the order of `numbered_roll`, the rolls of one die first."""
    scoring, tables, numbered = scoring_of(rules), [], 0
    zilch = sum(map(len, counted_menus(scoring, scoring.step)))
    for count, ways in zip(HANDS, counted_menus(scoring, scoring.step), strict=True):
        numbers = {menu: numbered + place for place, menu in enumerate(ways)}
        by_faces = np.zeros((7,) * count, np.int16)
        for roll in rolls(count):
            by_faces[roll] = numbers.get(menu_of(scoring, roll, scoring.step), zilch)
        faces = np.sort(np.indices((6,) * count).reshape(count, -1), axis=0) + 1
        tables.append(by_faces[tuple(faces)])
        numbered += len(ways)
    return np.concatenate(tables)


def new_room(menus: Menus, bots: int, levels: int) -> Room:
    stakes = levels + menus.biggest
    return Room(
        remembered=np.zeros(
            len(KINDS) * ZILCHES_FOR_PENALTY * STAKES_REMEMBERED * (len(menus.chance) + 1), np.int32
        ),
        games=np.zeros(GAMES_AT_ONCE, GAME),
        by_habit=np.zeros(GAMES_AT_ONCE, np.int64),
        by_the_book=np.zeros(GAMES_AT_ONCE, np.int64),
        seats=np.zeros((GAMES_AT_ONCE, bots, 3), np.int64),
        from_mover=np.zeros((bots, 3), np.int64),
        bank=np.zeros(stakes),
        zilch=np.zeros(stakes),
        rolling=np.zeros((levels, ALL_DICE)),
        worth=np.zeros(stakes * ALL_DICE),
        best=np.zeros(len(menus.chance) + 1),
        chances=np.zeros(bots),
    )
