"""Damaged records, rules and dice are read or refused, and never end in a traceback."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import zilch
from zilch.formats.rule_files import read_rule_file
from zilch.games import GAMES, find_game, positions
from zilch.games.verify import verify

from ..rigging import ROOT

RECORDS = [json.loads(file.read_text()) for file in sorted((ROOT / "tests/cases/stored").glob("*.json"))]
ODD = [None, True, 0, -1, 1, 7, 10**30, 1.5, float("nan"), "", " ", "\0", "\ud800", "9" * 5000, "1,500", "٣"]
ODD += ["roll", "leave", "join", "enter", "Ada", [], [[]], [1] * 7, [0, 0], ["A", "a"], {}, {"": {}}]
MARKS = [*(bytes([mark]) for mark in b'[]{}"=,.-#\\\n\x00\xff09e'), b"\xff\xfe", b"\xef\xbb\xbf", b"[" * 2000]
TRIES_AN_EXAMPLE = 8
sources = st.integers(0, 2**32).map(Random)


def with_a_wrong_value(value, source):
    if not (value and isinstance(value, dict | list)) or source.random() < 0.1:
        return source.choice(ODD)
    copy = value.copy()
    places = list(copy) if isinstance(copy, dict) else range(len(copy))
    place, luck = source.choice(places), source.random()
    if luck < 0.15:
        del copy[place]
    else:
        copy[place] = copy[source.choice(places)] if luck < 0.3 else with_a_wrong_value(copy[place], source)
    return copy


def with_wrong_bytes(data, source):
    for _ in range(source.randint(1, 3)):
        at = source.randrange(len(data) + 1)
        data = data[:at] + source.choice([b"", *MARKS]) + data[at + source.choice([0, 1, 1, 9, len(data)]) :]
    return data


@given(sources)
def test_records(source):
    for whole in source.choices(RECORDS, k=TRIES_AN_EXAMPLE):
        short = {**whole, "moves": whole["moves"][:40]}
        damaged = with_a_wrong_value(short, source)
        for file in (json.dumps(damaged).encode(), with_wrong_bytes(json.dumps(short).encode(), source)):
            with suppress(zilch.ZilchError):
                game, record = zilch.replay(file), zilch.Record.read(file)
                assert zilch.replay(record.to_json()) == game
                game.view(game.playing).model_dump_json()
                game.sheet(positions(record)).model_dump_json()
                verify(record)


@pytest.mark.parametrize("name", GAMES)
@given(sources)
def test_rules(name, source):
    kind = find_game(name)
    keys = kind.rules_type.read(source.choice(list(kind.rules_type.presets))).model_dump(mode="json")
    file = "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items()).encode()
    for _ in range(TRIES_AN_EXAMPLE):
        for read in (
            lambda: kind.rules_type.read(with_a_wrong_value(keys, source)),
            lambda: kind.rules_type.read(read_rule_file(with_wrong_bytes(file, source))),
        ):
            with suppress(zilch.ZilchError):
                rules = read()
                assert kind.rules_type.read(rules.model_dump(mode="json")) == rules
                assert kind.card(rules).notes


@given(
    st.text() | st.text("123456⚀⚄ ,-07", max_size=12) | st.lists(st.sampled_from([*ODD, 1, 5]), max_size=8)
)
def test_dice(dice):
    with suppress(zilch.ZilchError):
        assert all(keep.points > 0 for keep in zilch.score(dice))
