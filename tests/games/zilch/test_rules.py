import pytest

import zilch
from zilch.games.zilch.game import Zilch

NO_COMBOS = {"single_one": 0, "single_five": 0, "triples": [0] * 6, "straight": 0, "three_pairs": 0}


@pytest.mark.parametrize(
    ("keys", "sentence"),
    [
        ({"preset": "clasic"}, 'no preset called "clasic"; the nearest is "classic"'),
        ({"min bnak": 1}, 'the nearest is "min_bank"'),
        ({"target": 1_000_001}, "from 1 to 1,000,000"),
        ({"target": 10.0}, "whole number"),
        ({"opening": -1}, "from 0 to"),
        ({"wild": 7}, "from 0 to 6"),
        ({"triples": [1, 2]}, "six values"),
        ({"more_of_a_kind": "treble"}, '"double", "add", "none" or a list'),
        ({"hot_dice": "never"}, '"may" or "must"'),
        ({"final_round": "perhaps"}, "true or false"),
        (NO_COMBOS, "No roll scores"),
        ({**NO_COMBOS, "straight": 1500, "hot_dice": "must"}, "nobody could ever bank"),
        ({**NO_COMBOS, "full_house": 750, "opening": 800}, "750 at most and a bank needs 800"),
    ],
)
def test_refused_rules(keys, sentence):
    with pytest.raises(zilch.InvalidRules, match=sentence):
        zilch.Rules.read(keys)


@pytest.mark.parametrize("keys", [{"full_house": 750, "min_bank": 750}, {"nothing": 1, "opening": 9999}])
def test_rules_that_can_only_just_end(keys):
    assert Zilch.card(zilch.Rules.read({**NO_COMBOS, **keys})).minutes_each > 0


def test_the_card_comes_from_the_rules():
    card = Zilch.card(zilch.Rules.read({"three_pairs": 0, "straight": 2000, "opening": 350, "target": 3000}))
    values = {line.label: line.value for line in card.lines}
    assert (values["A straight"], values["Five alike"]) == ("2,000", "triple × 4")
    assert "Three pairs" not in values
    assert "It takes 350 in one turn to open." in card.notes
    assert "3,000" in card.notes[-1]
