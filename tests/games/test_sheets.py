"""Every form of the score sheet adds up, line by line, and ends on the scores."""

import csv
import io
import json
import re
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

import zilch
from zilch.cli.terminal.score_sheet import sheet_parts
from zilch.formats.spreadsheet import sheet_as_csv
from zilch.games import positions

from ..rigging import moves
from .test_every_game import any_start, fewer, random_play, sources
from .zilch.random_play import new_games, random_game

SIGNED = re.compile(r"[+-]\d+")


def sheet_of(start, played):
    return start.sheet(positions(start.record(played)))


def json_lines(sheet):
    """Each line as its side, what it says that the total changed by, and the total."""
    for row in json.loads(sheet.model_dump_json())["rounds"]:
        for side, cell in row.items():
            yield side, cell["points"] + cell["transfer"], cell["total"]


def csv_rows(sheet):
    return list(csv.DictReader(io.StringIO(sheet_as_csv(sheet).decode("utf-8-sig"))))


def csv_lines(sheet):
    for row in csv_rows(sheet):
        assert int(row["points"]) or row["outcome"] or int(row["transfer"])
        yield row["side"], int(row["points"]) + int(row["transfer"]), int(row["total"])


def terminal_lines(sheet):
    """Columns are aligned to the right, so each ends where its name does."""
    Console(file=(out := io.StringIO()), width=1000).print(next(sheet_parts(sheet, 1000)))
    head, *rows = out.getvalue().splitlines()
    ends = [word.end() for word in re.finditer(r"\S+", head)]
    for row in rows:
        for side, start, end in zip(sheet.names, ends, ends[1:], strict=False):
            if words := row[start:end].replace(",", "").split():
                yield side, sum(map(int, SIGNED.findall(" ".join(words[:-1])))), int(words[-1])


def assert_adds_up(start, played):
    sheet, scores = sheet_of(start, played), zilch.replay(start.record(played)).result.scores
    for lines in (json_lines, csv_lines, terminal_lines):
        totals = dict.fromkeys(scores, sheet.start)
        for side, change, total in lines(sheet):
            assert totals[side] + change == total, lines.__name__
            totals[side] = total
        assert totals == scores, lines.__name__


@given(new_games(), st.integers(0, 80))
def test_under_any_house_rules_every_line_adds_up_and_ends_on_the_score(drawn, length):
    start, source = drawn
    played = [move for _, move, _ in random_game(start, source)]
    assert_adds_up(start, played)
    assert_adds_up(start, played[:length])


@pytest.mark.parametrize("name", ["bunco", "liars-dice", "martinetti", "chicago"])
@fewer
@given(sources, st.integers(0, 200))
def test_so_do_the_sheets_of_the_short_games(name, source, length):
    start = any_start(name, source)
    assert_adds_up(start, [move for move, _ in islice(random_play(start, source, leaving=0.03), length)])


def test_a_theft_from_a_side_that_has_had_its_last_turn_gets_a_line():
    start = zilch.new_game(["Ann", "Bo", "Cy"], {"preset": "cutthroat", "target": 1000})
    script = "Ann enter 0, Bo enter 0, Cy roll 111234, Cy keep 111, Cy bank, Ann roll 111234, Ann keep 111"
    sheet = sheet_of(start, moves(f"{script}, Ann roll 234, Bo enter 0"))
    assert [list(row.values()) for row in csv_rows(sheet)[3:]] == [
        ["2", "Ann", "Ann", "0", "zilch", "500", "500"],
        ["2", "Bo", "Bo", "0", "zilch", "0", "0"],
        ["2", "Cy", "", "0", "", "500", "-500"],
    ]
    assert "steals" in sheet.legend


def test_a_penalty_is_a_transfer_and_a_late_player_starts_at_nothing():
    start = zilch.new_game(["A"], {"third_zilch_penalty": 500})
    played = moves("A enter 1000, A enter 0, A enter 0, B join, A enter 0, B enter 50")
    assert sheet_of(start, played).rounds[3]["A"].transfer == -500
    assert sheet_of(start, played[:3]).legend == ""
    assert_adds_up(start, played)


def test_a_sheet_too_wide_for_the_terminal_is_printed_in_parts():
    game = zilch.new_game([f"Player {letter}" for letter in "ABCDEFGHIJKL"])
    turns = [{"by": name, "do": "enter", "points": 1500} for name in game.playing]
    console = Console(file=(out := io.StringIO()), width=80)
    console.print(*sheet_parts(game.sheet(positions(game.record(turns))), 80))
    assert out.getvalue().count("+1,500  1,500") == 12
