"""The routes that both editions answer. They know no framework: the server and the pocket each serve them."""

from . import (
    coach,
    commands,
    evening,
    fair_start,
    forecasts,
    games,
    history,
    league,
    menu,
    questions,
    rule_sets,
    teacher,
)

_PLAYING = (commands, evening, fair_start, forecasts, games)
_AROUND = (history, league, coach, teacher, menu, questions, rule_sets)
ROUTES = [route for module in (*_PLAYING, *_AROUND) for route in module.routes]
