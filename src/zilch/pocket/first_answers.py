"""What the first screen asks, answered at build time, so that it works while the engine warms up."""

from typing import Any

from pydantic_core import to_jsonable_python

from zilch.api import menu
from zilch.games import all_games


def first_answers() -> list[dict[str, Any]]:
    """Each has a `path`, an `answer` and perhaps the request's `body`."""
    answers: list[dict[str, Any]] = [{"path": "/menu", "answer": menu.list_choices()}]
    for game in all_games():
        path, offered = f"/menu/{game.name}", menu.get_menu(game.name)
        answers.append({"path": path, "answer": offered})
        for preset in offered.presets:
            target = preset.keys.get("target")
            lengths = [{"target": target}, {"target": target // 2}] if target else []
            for body in ({"preset": preset.name, **length} for length in ({}, *lengths)):
                answers.append(
                    {"path": f"{path}/rules", "body": body, "answer": menu.check_rules(game.name, body)}
                )
    return list(to_jsonable_python(answers))
