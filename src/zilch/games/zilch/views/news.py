"""The last few things that happened, in words."""

from typing import Any

from zilch.core.dice import Dice, spell

from ..play.state import State
from ..rules.scoring import Keep, Scoring


def news_of(state: State) -> list[dict[str, Any]]:
    """In their JSON form, oldest first."""
    return [
        {"move": move, "kind": kind, "by": by, "text": _text(state.scoring, by, what)}
        for move, kind, by, what in state.news
    ]


def _text(scoring: Scoring, by: str | None, what: str | Dice | Keep) -> str:
    if isinstance(what, Keep):
        return f"{by} kept {scoring.label(what)} for {what.points:,}."
    return what if isinstance(what, str) else f"{by} rolled {spell(what)}."
