import doctest
import re

import pytest

import zilch

from ..rigging import ROOT

DOCS = ROOT / "docs"


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", DOCS / "library.md", DOCS / "laboratory.md"], ids=lambda page: page.name
)
def test_the_python_sessions_run(page):
    session = doctest.DocTestParser().get_doctest(page.read_text().replace("```", ""), {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert attempted > 0
    assert failed == 0


def test_the_ten_line_bot_plays_a_game(command, tmp_path):
    source = re.search(r"```python\n(.*?)```", (DOCS / "bots.md").read_text(), re.DOTALL)[1]
    assert len(source.splitlines()) <= 10
    (tmp_path / "steady.py").write_text(source)
    out = command("play", "--bot", f"{tmp_path}/steady.py:steady", "--bot", "rookie", "--seed", 1).out
    assert "steady won with" in out


def test_every_rule_and_public_name_is_documented():
    rules, library = (DOCS / "rules.md").read_text(), (DOCS / "library.md").read_text()
    assert [key for key in [*zilch.Rules.model_fields, *zilch.Rules.presets] if f"`{key}`" not in rules] == []
    assert [name for name in zilch.__all__ if f"`{name}" not in library] == []


def test_the_house_rule_in_the_docs_is_the_real_one():
    quoted = re.findall(r"```python\n(.*?)```", (DOCS / "house-rules.md").read_text(), re.DOTALL)
    assert quoted[0] in (ROOT / "src/zilch/games/zilch/house/speed.py").read_text()
