"""The simulator's compiled duels, stopped at each choice of the first side. The second is a built-in bot."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from zilch.strategy.coach.weighing import NO_DIFFERENCE
from zilch.strategy.simulator.course import (
    BANKED,
    WON,
    ZILCHED,
    Game,
    begin_game,
    end_turn,
    roll_number,
    seat_of,
)
from zilch.strategy.simulator.habits import NO_KEEP, PERFECT, choose, room_for
from zilch.strategy.simulator.setting import Match, Room
from zilch.strategy.solver.casts import as_int
from zilch.strategy.solver.compiler import compiled, private_inlined
from zilch.strategy.solver.menus import Flags, Floats, Ints
from zilch.strategy.solver.race import OPENED, SCORE, ZILCHES

from .chances import NOT_ALLOWED, fill_chances_after
from .keeps import Keeps
from .layout import BANK, FIRST_KEEP, PASS, POINTS, ROLL, Mask, Observation

AGENT, OPPONENT = range(2)
ALL_LEGAL = NO_ROLL = -1

DUEL = np.dtype(
    [
        ("next_game", np.int64),
        ("moves", np.int64),
        # The roll that waits for a keep or NO_ROLL, and the first of its keeps that may be made.
        ("row", np.int64),
        ("first_keep", np.int64),
        # The legal actions are always a range.
        ("first_action", np.int64),
        ("stop_action", np.int64),
        ("reward", np.float64),
        ("is_over", np.bool_),
        ("is_due_to_reset", np.bool_),
    ],
    align=True,
)
Duel = Any
"""A record of the type `DUEL`."""


class Columns(NamedTuple):
    """Where each field of an observation starts."""

    scores: int
    opened: int
    zilches: int
    seat: int
    on_turn: int
    stake: int
    dice: int
    faces: int
    keep_points: int
    keep_dice_left: int
    open_set: int
    least_bank: int
    last_turns: int
    to_lead: int
    rounds_left: int


class Batch(NamedTuple):
    keeps: Keeps
    columns: Columns
    rounds: int
    max_moves: int
    illegal_loses: bool
    duels: NDArray[np.void]
    games: NDArray[np.void]
    seats: Ints
    chances: Floats
    """Room to weigh one roll's keeps in."""


class Step(NamedTuple):
    """All zero at first."""

    observations: Observation
    masks: Mask
    rewards: Floats
    terminations: Flags
    truncations: Flags
    regrets: Floats
    """Empty unless they are asked for."""


@compiled
def step_all(match: Match, room: Room, batch: Batch, actions: Ints, step: Step) -> int:
    """Returns ALL_LEGAL, or the first duel whose action is refused, and then changes nothing."""
    for slot in range(0 if batch.illegal_loses else len(actions)):
        if not (batch.duels[slot]["is_due_to_reset"] or _is_legal(batch.duels[slot], actions[slot])):
            return slot
    for slot in range(len(actions)):
        duel, game, seats, action = batch.duels[slot], batch.games[slot], batch.seats[slot], actions[slot]
        is_new = duel["is_due_to_reset"]
        if is_new:
            begin_game(match, game, seats, duel["next_game"])
            duel["next_game"] += len(actions)
            duel["moves"], duel["row"], duel["is_over"], action = 0, NO_ROLL, False, PASS
            game["stake"], game["hand"] = 0, match.menus.full
        elif not duel["is_over"]:
            if len(step.regrets):
                step.regrets[slot] = _regret(match, room, batch, duel, game, seats, action)
            if not _is_legal(duel, action):
                duel["is_over"], duel["reward"] = True, -1

        while not duel["is_over"]:
            if action != PASS:
                _play(match, batch.keeps, duel, game, seats, action)
            _play_until_the_agent_is_due(match, room, batch, duel, game, seats)
            _find_the_legal_actions(match, batch.keeps, duel, game, seats)
            action = duel["first_action"]
            if duel["stop_action"] > action + 1 or duel["moves"] >= batch.max_moves:
                break

        if duel["is_over"]:
            duel["first_action"], duel["stop_action"] = PASS, PASS + 1
        if not is_new:
            step.rewards[slot] = duel["reward"] if duel["is_over"] else 0
            step.terminations[slot] = duel["is_over"]
            step.truncations[slot] = duel["moves"] >= batch.max_moves and not duel["is_over"]
        duel["is_due_to_reset"] = step.terminations[slot] or step.truncations[slot]
        for action in range(duel["first_action"], duel["stop_action"]):
            step.masks[slot, action] = 1
        _observe(match, batch, duel, game, seats, step.observations[slot])
    return ALL_LEGAL


@private_inlined
def _is_legal(duel: Duel, action: int) -> bool:
    return bool(duel["first_action"] <= action < duel["stop_action"])


@private_inlined
def _play(match: Match, keeps: Keeps, duel: Duel, game: Game, seats: Ints, action: int) -> None:
    duel["moves"] += 1
    if action == BANK:
        game["hand"] = BANKED
    elif action == ROLL:
        hand, most = game["hand"], room_for(match.habits, seat_of(match, game, seats), game["stake"])
        place = keeps.place[match.menus.dice[hand] - 1, roll_number(match, game)]
        row = keeps.first_row[hand] + place
        keep = keeps.first_keep[row]
        while keep < keeps.first_keep[row + 1] and keeps.gain[keep] > most:
            keep += 1
        if match.menus.by_roll[hand, place] > len(match.menus.chance):
            game["hand"] = WON
        elif keep == keeps.first_keep[row + 1]:
            game["hand"] = ZILCHED
        else:
            duel["row"], duel["first_keep"] = row, keep
    else:
        keep = duel["first_keep"] + action - FIRST_KEEP
        game["stake"], game["hand"], duel["row"] = game["stake"] + keeps.gain[keep], keeps.left[keep], NO_ROLL


@private_inlined
def _find_the_legal_actions(match: Match, keeps: Keeps, duel: Duel, game: Game, seats: Ints) -> None:
    at, seat, stake = match.habits, seat_of(match, game, seats), game["stake"]
    if duel["row"] != NO_ROLL:
        first, last = FIRST_KEEP, FIRST_KEEP + keeps.first_keep[duel["row"] + 1] - duel["first_keep"] - 1
    elif not stake:
        first, last = ROLL, ROLL
    elif seat.is_single_roll:
        first, last = BANK, BANK
    else:
        may_bank = stake * at.unit >= at.least[seat.opened] and not match.menus.must_roll[game["hand"]]
        first, last = ROLL, BANK if may_bank or room_for(at, seat, stake) == 0 else ROLL
    duel["first_action"], duel["stop_action"] = first, last + 1


@private_inlined
def _play_until_the_agent_is_due(
    match: Match, room: Room, batch: Batch, duel: Duel, game: Game, seats: Ints
) -> None:
    while not duel["is_over"] and (game["hand"] >= ZILCHED or game["mover"] == OPPONENT):
        if game["hand"] < ZILCHED:
            _roll_for_the_opponent(match, room, batch, game, seats)
            continue
        can_be_shared = game["leader"] < 0 and game["hand"] != WON
        if end_turn(match, game, seats):
            is_shared = can_be_shared and seats[AGENT, SCORE] == seats[OPPONENT, SCORE]
            duel["is_over"], duel["reward"] = True, 0 if is_shared else 1 if game["leader"] == AGENT else -1
        game["stake"], game["hand"] = 0, match.menus.full


@private_inlined
def _roll_for_the_opponent(match: Match, room: Room, batch: Batch, game: Game, seats: Ints) -> None:
    menus, kind, hand = match.menus, match.kinds[OPPONENT], game["hand"]
    menu = as_int(menus.by_roll[hand, batch.keeps.place[menus.dice[hand] - 1, roll_number(match, game)]])
    if menu >= len(menus.chance):
        game["hand"] = ZILCHED if menu == len(menus.chance) else WON
        return
    keep, banks, best, worst = NO_KEEP, False, 0.0, 1.0
    if kind == PERFECT and game["leader"] < 0:
        first, stop, chances = menus.first_keep[menu], menus.first_keep[menu + 1], batch.chances
        fill_chances_after(match, room, game, seats, menus.gain[first:stop], menus.left[first:stop], chances)
        for place in range(stop - first):
            for then in (BANK, ROLL):
                if chances[place, then] > best:
                    keep, banks, best = first + place, then == BANK, chances[place, then]
                if chances[place, then] != NOT_ALLOWED:
                    worst = min(worst, chances[place, then])
    if best - worst < NO_DIFFERENCE:
        keep, banks = choose(menus, match.habits, kind, seat_of(match, game, seats), game["stake"], menu)
    if keep == NO_KEEP:
        game["hand"] = ZILCHED
    else:
        game["stake"], game["hand"] = game["stake"] + menus.gain[keep], BANKED if banks else menus.left[keep]


@private_inlined
def _regret(
    match: Match, room: Room, batch: Batch, duel: Duel, game: Game, seats: Ints, action: int
) -> float:
    """An illegal action gives away all the chance that there was."""
    keeps, chances = batch.keeps, batch.chances
    first, stop = game["hand"], game["hand"] + 1
    if duel["row"] != NO_ROLL:
        first, stop = duel["first_keep"], keeps.first_keep[duel["row"] + 1]
    fill_chances_after(match, room, game, seats, keeps.gain[first:stop], keeps.left[first:stop], chances)
    best = chosen = 0.0
    for legal in range(duel["first_action"], duel["stop_action"]):
        place = legal - FIRST_KEEP
        chance = chances[0, legal] if place < 0 else max(chances[place, ROLL], chances[place, BANK])
        best, chosen = max(best, chance), chance if legal == action else chosen
    return best - chosen if best - chosen >= NO_DIFFERENCE else 0.0


@private_inlined
def _observe(match: Match, batch: Batch, duel: Duel, game: Game, seats: Ints, seen: Observation) -> None:
    """As `Layout.observation` does."""
    at, keeps, rules, dice = batch.columns, batch.keeps, match.habits, match.menus.dice
    for side in (AGENT, OPPONENT):
        seen[at.scores + side] = seats[side, SCORE] / POINTS
        seen[at.opened + side], seen[at.zilches + side] = seats[side, OPENED], seats[side, ZILCHES]
    seen[at.seat] = game["number"] % 2
    if duel["is_over"]:
        return
    seat, hand = seat_of(match, game, seats), game["hand"]
    seen[at.on_turn], seen[at.stake], seen[at.dice] = 1, game["stake"] * rules.unit / POINTS, dice[hand]
    if duel["row"] != NO_ROLL:
        for face in range(keeps.faces.shape[1]):
            seen[at.faces + face] = keeps.faces[duel["row"], face]
        for place in range(duel["stop_action"] - FIRST_KEEP):
            seen[at.keep_points + place] = keeps.gain[duel["first_keep"] + place] * rules.unit / POINTS
            seen[at.keep_dice_left + place] = dice[keeps.left[duel["first_keep"] + place]]
    seen[at.open_set], seen[at.open_set + 1] = keeps.open_set[hand, 0], keeps.open_set[hand, 1]
    least = 0 if seat.is_single_roll else rules.least[seat.opened]
    seen[at.least_bank] = (min(least, rules.target - seat.score) if rules.exact_finish else least) / POINTS
    if seat.is_last_turn:
        seen[at.last_turns], seen[at.to_lead] = game["turns_left"], seat.to_lead / POINTS
    seen[at.rounds_left] = max(batch.rounds - game["turns"] // 2, 0)
