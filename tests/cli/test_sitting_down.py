import pytest

import zilch
from zilch.cli.terminal.sitting_down import _ask_wild


class Answering:
    def __init__(self, answer):
        self.ask, self.say = lambda _question: answer, lambda _text: None


@pytest.mark.parametrize(("face", "target"), [(1, 10_000), (2, 20_000), (5, 10_000)])
def test_the_preset_proposes_a_target_for_the_wild_face(face, target):
    keys = _ask_wild(Answering(str(face)), zilch.Rules.presets["lucky-number"])
    rules = zilch.Rules.read({"preset": "lucky-number", **keys})
    assert rules.wild == face
    assert rules.target == target


@pytest.mark.parametrize(
    ("name", "words"), [("\u2800", "looks blank"), ("Ada\u200d", 'looks just like "Ada"')]
)
def test_a_name_that_cannot_be_told_apart_is_refused_or_asked_again(command, name, words):
    given = command("play", "Ada", name)
    assert given.status == 2
    assert words in given.err
    asked = command("play", typed=f"Ada,{name}\nAda,Bo\n")
    assert asked.status == 0
    assert words in asked.out
