"""The routes that both editions answer. They know no framework: the server and the pocket each serve them."""

from . import coach, commands, games, history, menu, questions, rule_sets, teacher

ROUTES = [
    route
    for module in (commands, games, history, coach, teacher, menu, questions, rule_sets)
    for route in module.routes
]
