"""Games whose results come from a separate implementation of the rules."""

import json

import pytest

import zilch

from ...rigging import CASES, FAMILY_CASES, ROOT

SHEETS = json.loads((ROOT / "tests/cases/rule-sheets.json").read_text())


@pytest.mark.parametrize("case", CASES + FAMILY_CASES, ids=lambda case: case["name"])
def test_a_recorded_game_replays_to_its_result(case):
    assert (
        zilch.replay(case["record"]).result.model_dump(mode="json", exclude={"placings"}) == case["expected"]
    )


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet["name"])
def test_a_published_sheet_scores_as_it_says(sheet):
    assert {roll: zilch.score(roll, sheet["rules"])[0].points for roll in sheet["best"]} == sheet["best"]
