"""The routes that both editions answer. They know no framework: the server and the pocket each serve them."""

from . import coach, commands, evening, games, history, menu, questions, rule_sets, teacher

ROUTES = [
    route
    for module in (commands, evening, games, history, coach, teacher, menu, questions, rule_sets)
    for route in module.routes
]
