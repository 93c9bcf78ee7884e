import pytest

import zilch
from zilch.core.rule_form import form_of
from zilch.games.zilch.game import Zilch

from ...rigging import played

NO_COMBOS = {"single_one": 0, "single_five": 0, "triples": [0] * 6, "straight": 0, "three_pairs": 0}


@pytest.mark.parametrize(
    ("keys", "sentence"),
    [
        ({"preset": "clasic"}, 'no preset called "clasic"; the nearest is "classic"'),
        ({"min bnak": 1}, 'the nearest is "min_bank"'),
        ({"exact": True}, 'no rule called "exact"; the command "zilch rules" lists them all'),
        ({"target": 1_000_001}, "from 1 to 1,000,000"),
        ({"target": 10.0}, "whole number"),
        ({"opening": -1}, "from 0 to"),
        ({"turn_seconds": 4}, "0 for off, or from 5"),
        ({"double_down": True}, '"off", "total" or "turn"'),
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


@pytest.mark.parametrize(
    "keys",
    [
        {"full_house": 750, "min_bank": 750},
        {"full_house": 750, "min_bank": 1500, "sniper": True},
        {"nothing": 1, "opening": 9999},
    ],
)
def test_rules_that_can_only_just_end(keys):
    assert Zilch.card(zilch.Rules.read({**NO_COMBOS, **keys})).minutes_each > 0


def test_the_card_comes_from_the_rules():
    card = Zilch.card(zilch.Rules.read({"three_pairs": 0, "straight": 2000, "opening": 350, "target": 3000}))
    values = {line.label: line.value for line in card.lines}
    assert values["A straight"] == "2,000"
    assert values["Five alike"] == "triple × 4"
    assert "Three pairs" not in values
    assert "It takes 350 in one turn to open." in card.notes
    assert "3,000" in card.notes[-1]


@pytest.mark.parametrize(
    ("typed", "preset"),
    [("Lucky Number", "lucky-number"), ("TEN_THOUSAND", "ten-thousand"), ("10,000", "ten-thousand")],
)
def test_presets_in_any_spelling(typed, preset):
    assert zilch.Rules.read(typed).preset == preset


def test_the_editors_form_has_every_key():
    fields = {field.key: field for section in form_of(zilch.Rules) for field in section.fields}
    assert {"preset", *fields} == set(zilch.Rules.model_fields)
    assert list(fields["double_down"].choices) == ["off", "total", "turn"]
    assert fields["steal"].is_switch
    assert len(fields["triples"].parts) == 6


@pytest.mark.parametrize(
    ("preset", "title", "told"),
    [
        ("farkle", "Farkle", "A farkled."),
        ("ten-thousand", "10,000", "A went bust."),
        ("kids", "Zilch", "Better luck next time, A!"),
    ],
)
def test_a_preset_has_its_own_words(preset, title, told):
    view = played("A roll 223466", preset=preset).view([])
    assert view.title == title
    assert view.news[-1].text == told
