"""Loaded dice, a clock that tests move, and a short way to write games."""

import json
from collections import deque
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

import zilch
from zilch.formats.dice import read_dice
from zilch.tables.commands.automatic import RestartClocks
from zilch.tables.commands.setup import Player
from zilch.tables.state.table import throw_from_seed

ROOT = Path(__file__).parent.parent
CASES, FAMILY_CASES = (
    [json.loads(line) for line in (ROOT / "tests/cases" / name).read_text().splitlines()]
    for name in ("games.jsonl", "family-games.jsonl")
)


class LoadedDice:
    """Throws what it was told to, and after that seeded dice, or if `fair` is set the table's own."""

    def __init__(self, seed=0):
        self.fair = False
        self._coming = deque()
        self._source = Random(seed)

    def load(self, *throws):
        self._coming.extend(map(read_dice, throws))

    @property
    def is_left_to_the_table(self):
        return self.fair and not self._coming

    def at_table(self, table, count):
        return throw_from_seed(table, count) if self.is_left_to_the_table else self(count)

    def __call__(self, count):
        if self._coming:
            return self._coming.popleft()
        return tuple(self._source.randint(1, 6) for _ in range(count))


class Clock:
    def __init__(self):
        self.time = 1_000_000.0

    def __call__(self):
        return self.time


class Rigged(RestartClocks):
    """Moves for any seat, whatever the clocks say."""

    moves: list[zilch.Move]

    def apply(self, table, context):
        for move in self.moves:
            table = table.playing(move, context.throw)
        return super().apply(table, context)


def move(text):
    """`A roll 115234`, `A keep 15`, `A bank`, `A enter 500`, `A call 3x4`, `A sabotage 1 6`, `A bid 3 4`."""
    by, do, *rest = text.split()
    fields = {}
    if do == "enter":
        fields = dict(zip(("points", "lost"), map(int, rest), strict=False))
    elif do == "bid":
        fields = {"count": int(rest[0]), "face": int(rest[1])}
    elif do in ("win", "bunco", "retract") and rest:
        fields = {"at": list(map(int, rest[0]))}
    elif do == "call":
        fields = {"combo": rest[0]}
    elif do == "sabotage":
        fields = {"face": int(rest[0]), **({"dice": list(read_dice(rest[1]))} if rest[1:] else {})}
    elif rest:
        fields = {"dice": list(read_dice(rest[0]))}
    return {"by": by, "do": do, **fields}


def moves(script):
    return [move(text) for text in script.split(",") if text.strip()]


def players_from(names):
    """Each is a name, or `name:bot`."""
    return [Player(**dict(zip(("name", "bot"), one.split(":"), strict=False))) for one in names]


def played(script="", players="AB", teams=None, game="zilch", **rules):
    return then(zilch.new_game(list(players), rules, game=game, teams=teams), script)


def then(game, script):
    for one in moves(script):
        game = game.apply(one)
    return game


def refusal(game, script):
    with pytest.raises(zilch.IllegalMove) as refused:
        then(game, script)
    return str(refused.value)


def thrown(game, chosen, throw):
    count = game.dice_needed(chosen)
    return chosen.with_dice(throw(count)) if count else chosen


@cache
def roughly_solved(rules):
    """For a test to which it is all the same how good the chances are."""
    from zilch.strategy.solver import coarse
    from zilch.strategy.solver.solution import Solution

    with patch.multiple(coarse, _MOST_WORK=1e9, _WORK_FOR_ONE_BLOCK=1e9):
        solution = Solution(rules, most_work=1e9)
        assert solution.race
    return solution


def assert_fields_make_up_the_view(game, source):
    """For some random seats, which may include a leaver's or be none at all."""
    players = game.setup.players
    seats = source.sample(players, source.choice([0, 1, 1, len(players)]))
    own = game.seat_fields(seats)
    legal = [move.model_dump(mode="json") for move in own["legal"]]
    assert {**game.public_fields(), **own, "legal": legal} == game.view(seats).model_dump(mode="json")
