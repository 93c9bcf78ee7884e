import json

import pytest

import zilch

from ..rigging import moves, played

RECORD = {"format": 1, "game": "zilch", "players": ["A", "B"], "moves": moves("A roll 115234, A keep 115")}


def test_a_written_record_spells_out_every_rule_and_reads_back():
    record = played(target=5000).record(RECORD["moves"])
    written = json.loads(record.to_json())
    assert set(written) == {"format", "game", "rules", "players", "moves"}
    assert set(written["rules"]) == set(zilch.Rules.model_fields)
    assert written["moves"] == RECORD["moves"]
    assert zilch.Record.read(record.to_json()) == record


def test_a_record_cut_off_anywhere_is_refused():
    text = json.dumps(RECORD)
    for length in range(1, len(text)):
        with pytest.raises(zilch.InvalidRecord, match="cut off"):
            zilch.replay(text[:length])


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"format": 2, "new": 1}, 'has format "2"'),
        ({"format": "1"}, "the plain number 1"),
        ({"game": "zlich"}, 'the nearest is "zilch"'),
        ({"players": []}, "1 to 12 players, not 0"),
        ({"players": list("ABCDEFGHIJKLM")}, "1 to 12 players, not 13"),
        ({"players": ["A", "a"]}, 'Two players are called "a"'),
        ({"players": "AB"}, '"players" should be a list'),
        ({"movs": []}, 'the nearest is "moves"'),
        ({"bots": {"C": "rookie"}}, '"C" is not one of the players'),
        ({"teams": [{"name": "Red", "players": ["A"]}]}, "exactly one team"),
        ({"rules": {"target": 0}}, '"target" should be from 1 to 1,000,000'),
        ({"moves": [*RECORD["moves"], 7]}, "^move 3: A move should be a set of keys"),
        ({"moves": [{"by": "A", "do": "roll", "dice": [9]}]}, "^move 1: A die shows"),
        ({"moves": [{"by": "A", "do": "roll"}]}, '^move 1: The move "roll" needs "dice"'),
        ({"moves": moves("A roll 115234, B keep 1")}, "^move 2: It is A's turn"),
    ],
)
def test_a_bad_record_names_its_fault(changes, sentence):
    with pytest.raises(zilch.InvalidRecord, match=sentence):
        zilch.replay({**RECORD, **changes})


@pytest.mark.parametrize(
    ("data", "sentence"),
    [
        (b"[" * 100_000, "too deep"),
        (b" " * 10_000_001, "10 MB"),
        (b'{"\xe9', "UTF-8"),
        (b"[]", "set of keys"),
    ],
    ids=["deep", "large", "latin-1", "list"],
)
def test_a_file_that_is_no_record(data, sentence):
    with pytest.raises(zilch.InvalidRecord, match=sentence):
        zilch.replay(data)


def test_moves_that_are_alike_in_a_file_take_the_room_of_one():
    move = '{"by": "Ada", "do": "enter", "points": 1}'
    first, second = zilch.Record.read(f'{{"players": ["Ada"], "moves": [{move}, {move}]}}').moves
    assert first is second
    with pytest.raises(zilch.InvalidRecord, match="move 2"):
        zilch.Record.read(f'{{"players": ["Ada"], "moves": [{move}, {move.replace("1", "true")}]}}')
