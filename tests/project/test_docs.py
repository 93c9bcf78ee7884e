import doctest
import re
import runpy

import pytest

import zilch

from ..rigging import ROOT

DOCS = ROOT / "docs"


PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```pycon" in page.read_text()], ids=lambda page: page.name
)
def test_the_python_sessions_run(page):
    session = doctest.DocTestParser().get_doctest(page.read_text().replace("```", ""), {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert attempted > 0
    assert failed == 0


def test_the_ten_line_bot_plays_a_game(command, tmp_path):
    source = re.search(r"```python\n(.*?)```", (DOCS / "bots.md").read_text(), re.DOTALL)[1]
    assert len(source.splitlines()) <= 10
    (tmp_path / "steady.py").write_text(source)
    out = command("play", "--bot", f"{tmp_path}/steady.py:steady", "--bot", "rookie", "--seed", 1).out
    assert "steady won with" in out


def test_the_example_agent_learns(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["train_agent.py", "40"])
    runpy.run_path(ROOT / "examples/train_agent.py")
    _, first, *_, last = re.findall(r"([\d.]+)% #", capsys.readouterr().out)
    assert float(last) < 7 < float(first)


def test_every_link_leads_somewhere():
    def anchors(page):
        titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return ["", *(re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles)]

    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            assert not anchor or anchor in anchors(target), (page.name, file, anchor)


def test_every_rule_and_public_name_is_documented():
    rules, library = (DOCS / "rules.md").read_text(), (DOCS / "library.md").read_text()
    assert [key for key in [*zilch.Rules.model_fields, *zilch.Rules.presets] if f"`{key}`" not in rules] == []
    assert [name for name in zilch.__all__ if f"`{name}" not in library] == []


def test_the_house_rule_in_the_docs_is_the_real_one():
    quoted = re.findall(r"```python\n(.*?)```", (DOCS / "house-rules.md").read_text(), re.DOTALL)
    assert quoted[0] in (ROOT / "src/zilch/games/zilch/house/speed.py").read_text()
