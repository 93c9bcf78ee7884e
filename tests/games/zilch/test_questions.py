"""The questions of "How do you play?", answered from what they show by somebody who holds a rule sheet."""

import json
from collections import Counter
from random import Random

import pytest

import zilch
from zilch.api.questions import GivenAnswers, ask_questions
from zilch.games.zilch.questions import ask_all
from zilch.games.zilch.rules.combos import combos_of
from zilch.games.zilch.rules.odds import rolls
from zilch.games.zilch.rules.scoring import scoring_of

from ...rigging import ROOT

SHEETS = [
    sheet
    for name in ("rule-sheets", "published-scoring")
    for sheet in json.loads((ROOT / f"tests/cases/{name}.json").read_text())
]
IN_TENS = "qcsalon.net/en/farkle"


def interview(**answers):
    return ask_questions("zilch", GivenAnswers(answers=answers))


def unanswered(answers):
    return next((one for one in ask_all(answers)[0] if one.id not in answers), None)


def worth(rules, dice):
    """What a sheet gives for these dice as one combo. Many alike are at least their triple."""
    points = [combo.points for combo in combos_of(rules).values() if tuple(dice) in combo.patterns]
    return max(points, default=rules.triples[dice[0] - 1] if len(Counter(dice)) == 1 else 0)


def answer(question, rules):
    keys, options = rules.model_dump(mode="json"), {option.id: option for option in question.options}
    if question.takes_many:
        on = {key for key in options if keys[key] not in (0, "may", [])} ^ ({"final_round"} & set(options))
        return {key: [str(keys[key])] * len(options[key].blanks) for key in on}
    if question.id == "dice":
        return {str(rules.dice): []}
    if question.id == "goal":
        usual = {str(rules.target): []} if str(rules.target) in options else {"other": [str(rules.target)]}
        return {"rounds": [str(rules.rounds)]} if rules.rounds else usual
    values = [worth(rules, dice) for dice in question.pictures]
    labels = {
        " · ".join(f"{points:,}" if points else "Nothing special" for points in each)
        for each in (values, set(values))
    }
    shown = next((option.id for option in question.options if option.label in labels), None)
    return {shown: []} if shown else {"other": list(map(str, values))}


def answered_by(rules):
    answers = {}
    while question := unanswered(answers):
        answers[question.id] = answer(question, rules)
    return interview(**answers)


def scores(rules):
    scoring = scoring_of(rules.but(keep_all=False))
    return {roll: {(keep.dice, keep.points) for keep in scoring.keeps(roll)} for roll in rolls(rules.dice)}


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet["name"])
def test_the_questions_arrive_at_a_published_sheets_scoring(sheet):
    rules = zilch.Rules.read(sheet["rules"])
    found = zilch.Rules.read(answered_by(rules).outcome.checked.changes)
    # Nobody is asked what a single 1 is worth.
    assert (scores(found) == scores(rules)) == (sheet["name"] != IN_TENS)


@pytest.mark.parametrize(
    "preset", ["classic", "farkle", "ten-thousand", "arcade", "tavern", "five-thousand", "greed", "ten-turns"]
)
def test_a_preset_is_recognised(preset):
    told = answered_by(zilch.Rules.read(preset))
    assert told.outcome.checked.changes == {"preset": preset}
    assert told.outcome.heading == f"You play {zilch.Rules.presets[preset].title}!"
    assert len(told.questions) == (7 if preset in ("five-thousand", "greed") else 8)


def test_the_differences_are_told_in_the_editors_words():
    keys = {"preset": "greed", "more_of_a_kind": [1000, 2000, 3000], "opening": 0, "instant_win": ["5x1"]}
    outcome = answered_by(zilch.Rules.read(keys)).outcome
    assert outcome.heading == "You play Greed, with 3 differences."
    assert {one.title: (one.value, one.usual) for one in outcome.differences} == {
        "Opening": ("None", "300"),
        "Instant win": ("Five 1s", "None"),
        "Four to six alike": ("1,000 · 2,000", "No combo"),
    }


def test_only_the_triple_that_differs_is_a_difference():
    (one,) = interview(ones={"other": ["750"]}, combos={"quad_pair_is_three_pairs": []}).outcome.differences
    assert (one.title, one.value, one.usual) == ("Three alike: 1s", "750", "1,000")


def test_plain_scoring_does_not_bring_sparkly_dice():
    assert answered_by(zilch.Rules.read("kids")).outcome.checked.changes["preset"] == "classic"


def test_typed_values_that_follow_a_named_pattern_get_its_name():
    times = {f"alike {count}": {"times": []} for count in (4, 5, 6)}
    told = interview(alike={"other": ["800", "1,200", "1.600"]}, **times)
    assert told.outcome.checked.rules["more_of_a_kind"] == "add"


def test_a_wrong_number_is_marked_where_it_was_typed():
    told = interview(alike={"other": ["800", "lots"]})
    assert told.outcome is None
    assert [(one.id, *dict(one.problem).values()) for one in told.questions if one.problem] == [
        ("alike", '"Five 4s" should be a whole number, not "lots".', "other", 1)
    ]


def test_answers_that_clash_are_refused_at_the_last_question_in_its_words():
    told = interview(ones={"other": ["725"]}, customs={"exact_finish": []})
    assert told.outcome is None
    assert 'With "Exact finish", three 1s (725)' in told.questions[-1].problem.text
    assert told.questions[-1].problem.option == "exact_finish"


def test_any_answers_come_to_rules_or_to_a_problem():
    source, endings = Random(0), Counter()
    for _ in range(12):
        answers = {"forgotten": {"long ago": ["1"]}}
        while question := unanswered(answers):
            chosen = source.sample(question.options, source.randint(0, 2) if question.takes_many else 1)
            answers[question.id] = {
                option.id: source.choices(["0", "1", "400", "1000", "1000000"], k=len(option.blanks))
                for option in chosen
            }
        told = interview(**answers)
        assert (told.outcome is None) == any(question.problem for question in told.questions)
        endings[told.outcome is None] += 1
    assert endings[False] > 6
