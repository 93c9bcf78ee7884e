"""The part of a view that every short game has."""

from zilch.core.views import View


class RoundView(View):
    round: int
    left: tuple[str, ...]
