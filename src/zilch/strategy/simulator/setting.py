"""What the compiled games work with: tables that all threads share, and each thread's own room."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from zilch.games.zilch.rules.odds import rolls

from ..order import replies_to
from ..solver.endgame import SafePlay, safe_play_of
from ..solver.menus import Floats, Ints, Menus
from ..solver.race import COLUMNS, Race
from ..solver.solution import Solution
from ..solver.warm_up import TINY
from .habits import KINDS, NO_LIMIT, PERFECT, Habits, habits_of
from .playbook import NO_PLAYBOOK, Playbook, playbook_of

MOST_TURNS = 200_000

GAME = np.dtype(
    [
        (field, np.int64)
        for field in (
            *("stake", "hand", "menu", "page", "turns"),
            # In a duel, the mover's score and the other's, in units.
            *("own", "other"),
            # For `pass_the_dice`: up to which turn it may, and where the mover's pages are noted.
            *("calm_turns", "side"),
            *("number", "stream", "mover", "seat", "leader", "turns_left", "to_lead"),
        )
    ]
)
"""A game under way."""


class Match(NamedTuple):
    menus: Menus
    menu_of_roll: NDArray[np.int16]
    """A zilch is the menu past the last, and an instant win the one after that."""
    first_roll: NDArray[np.uint64]
    ways: NDArray[np.uint64]
    """These two are by hand."""
    most_gain: Ints
    habits: Habits
    race: Race
    safe: SafePlay
    playbook: Playbook
    replies: Ints
    """By seat, how many last turns follow when it reaches the target."""
    last_turn: int
    """How many turns the rounds allow, or NO_LIMIT."""
    calm_turns: int
    """For how many turns a duel's two scores can say all that there is to say; 0 if they never do."""
    kinds: Ints
    scores: Ints
    swap: bool
    seed: np.uint64


class Room(NamedTuple):
    """Where one thread plans a turn."""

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
    rules, last_turn = solution.rules, solution.rules.rounds * len(bots) or NO_LIMIT
    is_plain_duel = len(bots) == 2 and not (scores or rules.third_zilch_penalty)
    menus_of_rolls = [_menus_of_rolls(menus, hand) for hand in range(len(menus.risk))]
    ways = np.array([len(table) for table in menus_of_rolls], np.uint64)
    return Match(
        menus=menus,
        menu_of_roll=np.concatenate(menus_of_rolls),
        first_roll=np.cumsum(ways) - ways,
        ways=ways,
        most_gain=np.append(menus.gain[menus.first_keep[:-1]], (0, 0)),
        habits=habits_of(solution),
        race=solved.race,
        safe=safe_play_of(solved.duel.turns.menus, solved.duel.endgame),
        playbook=playbook_of(solved) if has_perfect and len(bots) == 2 else NO_PLAYBOOK,
        replies=np.array([replies_to(rules, seat, len(bots)) for seat in range(len(bots))]),
        last_turn=last_turn,
        calm_turns=min(max(last_turn - 3, 0), MOST_TURNS) * is_plain_duel,
        kinds=np.array([KINDS.index(bot) for bot in bots]),
        scores=np.array(scores or [0] * len(bots), np.int64),
        swap=swap,
        seed=np.uint64(seed),
    )


def _menus_of_rolls(menus: Menus, hand: int) -> NDArray[np.int16]:
    """In the order of `numbered_roll`."""
    dice = int(menus.dice[hand])
    by_faces = np.zeros((7,) * dice, np.int16)
    for roll, menu in zip(rolls(dice), menus.by_roll[hand], strict=False):
        by_faces[roll] = menu
    faces = np.sort(np.indices((6,) * dice).reshape(dice, -1), axis=0) + 1
    return np.asarray(by_faces[tuple(faces)])


def new_room(menus: Menus, bots: int, levels: int) -> Room:
    stakes = levels + menus.biggest
    return Room(
        from_mover=np.zeros((bots, COLUMNS), np.int64),
        bank=np.zeros((stakes, 1)),
        zilch=np.zeros(stakes),
        rolling=np.zeros((levels, len(menus.risk))),
        worth=np.zeros(stakes * len(menus.risk)),
        best=np.zeros(len(menus.chance) + 1),
        chances=np.zeros(bots),
    )
