"""Bunco in the terminal. The tables take turn about."""

from zilch.games.bunco.game import BuncoTable, BuncoView

from .screen import RoundScreen, standing


class BuncoScreen(RoundScreen):
    commands = "  r        roll (Enter does too)"

    def heading(self, view: BuncoView) -> str:
        tables = (
            f"  {_name(place)}: {_pair(table, 0)} against {_pair(table, 1)}"
            for place, table in enumerate(view.tables)
        )
        title = f"Round {view.round} of {view.rounds}: roll {view.target}s. {standing(view, 'Wins')}"
        return "\n".join([title, *tables])

    def draw(self, view: BuncoView, since: int) -> None:
        for table in view.tables:
            if table.thrown_at > since and table.dice:
                hits = [at for at, face in enumerate(table.dice) if table.said and face == view.target]
                self.draw_dice(table.dice, hits)

    def prompt(self, view: BuncoView) -> str:
        place, table = next(found for found in enumerate(view.tables) if found[1].roller == view.turn)
        ours, theirs = table.points[table.up % 2], table.points[1 - table.up % 2]
        ghost = "" if table.seats[table.up] == view.turn else " for a ghost"
        return f"{_name(place)}, {ours} to {theirs}. {view.turn}: [r]oll{ghost}? "


def _name(place: int) -> str:
    return f"Table {place + 1}" if place else "Head table"


def _pair(table: BuncoTable, side: int) -> str:
    return " and ".join(name or "a ghost" for name in table.seats[side::2])
