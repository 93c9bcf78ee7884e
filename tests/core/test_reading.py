"""What people type and save."""

import codecs
from collections import Counter

import pytest

import zilch
from zilch.core.fair_dice import Cup
from zilch.core.names import read_name
from zilch.core.points import whole_number
from zilch.formats.dice import read_dice
from zilch.formats.rule_files import read_rule_file, read_setting


@pytest.mark.parametrize("typed", ["115", "1,1,5", "1 1 5", "1-1-5", "⚀⚀⚄", "[1, 1, 5]", "１１５", [1, 1, 5]])
def test_dice(typed):
    assert read_dice(typed) == (1, 1, 5)


@pytest.mark.parametrize("typed", ["117", "1x5", "0", "1.5", [1.0], [True], ["1"]])
def test_impossible_dice(typed):
    with pytest.raises(zilch.ZilchError, match="1 to 6"):
        read_dice(typed)


@pytest.mark.parametrize("typed", [1500, "1500", "1,500", "1 500", "1.500", "1\u202f500", "1'500", " 1_500 "])
def test_points(typed):
    assert whole_number(typed) == 1500


@pytest.mark.parametrize(
    "typed", ["1.5", "1,50", "1500.0", "0.500", "1,000.000", "1e3", "", 10.0, True, "9" * 5000]
)
def test_points_are_never_guessed(typed):
    with pytest.raises(ValueError, match="whole number"):
        whole_number(typed)


@pytest.mark.parametrize("name", ["Zoë", "李", "👩\u200d👧", "=1+1", "[red]<b>", "x" * 24])
def test_names(name):
    assert read_name(f" {name} ") == name


@pytest.mark.parametrize("name", ["", " ", "\u200d", "x" * 25, "a\x1b[2J", "a\nb", "a\u202eb", "\ud800"])
def test_bad_names(name):
    with pytest.raises(zilch.ZilchError, match="A name") as refusal:
        read_name(name)
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize(
    ("setting", "key", "value"),
    [
        ("target=10.000", "target", 10_000),
        ("Target = 2,500", "target", 2500),
        ("Hot Dice=MUST", "hot_dice", "must"),
        ('hot-dice="must"', "hot_dice", "must"),
        ("final_round=No", "final_round", False),
        ("final_round=False", "final_round", False),
        ("more_of_a_kind=[1.000, 2000, 3_000]", "more_of_a_kind", (1000, 2000, 3000)),
        ("more_of_a_kind=[1,000, 2,000, 3,000]", "more_of_a_kind", (1000, 2000, 3000)),
    ],
)
def test_settings(setting, key, value):
    assert getattr(zilch.Rules.read(dict([read_setting(setting)])), key) == value


RULE_FILES = [
    'preset = "classic"\ntarget = 10.000\nhot_dice = "must"\nmore_of_a_kind = [1000, 2000, 3000]\n',
    "# Ours\nPRESET = Classic\nTarget = 10,000 # long\nHot Dice = “Must”\n"
    "more-of-a-kind = [\n1000,\n2000, 3000,\n]",
    '{"Target": 10.000, "hot-dice": "Must",\n "more_of_a_kind": ["1 000", 2000, 3000]}\n',
]
SAVED_AS = {
    "plain": lambda text: text.encode(),
    "mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-16-be without a mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "padded": lambda text: text.encode() + b"\x1a\0\0\0",
}


@pytest.mark.parametrize("text", RULE_FILES, ids=["toml", "as typed", "json"])
@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_rule_files_saved_in_the_usual_ways(text, save):
    expected = zilch.Rules.read({"hot_dice": "must", "more_of_a_kind": [1000, 2000, 3000]})
    assert zilch.Rules.read(read_rule_file(save(text))) == expected


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("", "is empty"),
        ("target = 5000\nopening 500", "line 2"),
        ("target = 5000\ntarget = 6000", '"target" two different values'),
        ("target = 5000\nTarget = 6000", "two different values"),
        ("triples = [1000, 200,", "cut off"),
        ('{"target": 50', "cut off"),
        ("taget = 5000", 'the nearest is "target"'),
    ],
)
def test_bad_rule_files(text, sentence):
    with pytest.raises(zilch.ZilchError, match=sentence):
        zilch.Rules.read(read_rule_file(text))


@pytest.mark.parametrize(
    "throw",
    [lambda _: zilch.throw(6), lambda number: Cup(number).dice("seed", 6)],
    ids=["system", "seeded"],
)
def test_every_face_comes_up_equally_often(throw):
    counts = Counter(face for number in range(20_000) for face in throw(number))
    chi_squared = sum((count - 20_000) ** 2 / 20_000 for count in counts.values())
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # Fair dice pass this in all but one run in a hundred thousand million; a face 8% too common fails it.
    assert chi_squared < 61
