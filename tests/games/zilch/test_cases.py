"""Games whose results come from a separate implementation of the rules."""

import pytest

import zilch

from ...rigging import CASES


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_recorded_game_replays_to_its_result(case):
    assert zilch.replay(case["record"]).result.model_dump(mode="json") == case["expected"]
