"""What a notebook shows."""

from xml.etree import ElementTree

import pytest

import zilch
from zilch.games import GAMES

from .test_laboratory import SHORT, played

NAME = '<i>"A&B</i>'


def text_in(value):
    """It fails on markup that is not well formed, and a name that is not escaped loses its tags."""
    return " ".join(ElementTree.fromstring(value._repr_html_()).itertext())


@pytest.mark.parametrize("game", GAMES)
def test_every_games_position_shows_its_players(game):
    position = zilch.new_game([NAME, "Bo", "Cy", "Di"], game=game)
    for value in (position, position.result, position.view([NAME])):
        assert NAME in text_in(value)
    assert NAME in repr(position)


def test_a_position_shows_its_roll():
    game = zilch.new_game(["Ada", "Bo"]).apply({"by": "Ada", "do": "roll", "dice": [1, 1, 5, 2, 3, 4]})
    assert repr(game) == "<Zilch: Ada 0, Bo 0; Ada is up in round 1, with a roll of 1-1-5-2-3-4>"
    assert game._repr_html_().count("<circle") == 16


def test_results_show_names_as_text_and_have_short_reprs():
    _, record = played({NAME: zilch.bot("rookie"), "Bo": zilch.bot("points")}, zilch.dice(1))
    bots = {NAME: "rookie", "Bo": "points"}
    for value in (zilch.review(record), zilch.simulate(bots, 4, SHORT), zilch.tournament(bots, 4, SHORT)):
        assert NAME in text_in(value)
        assert len(repr(value)) < 120


def test_advice_and_solutions_show_their_figures():
    advice, solution = zilch.advise("115234", [0, 0], rules=SHORT), zilch.solve(SHORT)
    for value, figure in ((advice, advice.options[0].win), (solution, solution.first_player_wins)):
        assert f"{figure:.2%}" in text_in(value)
        assert f"{figure:.2%}" in repr(value)
        assert len(repr(value)) < 120
