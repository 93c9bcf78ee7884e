"""Bunco in the terminal. The tables take turn about."""

from zilch.core.moves import Move
from zilch.games.bunco.tables import table_name
from zilch.games.bunco.view import BuncoTable, BuncoView

from . import bunco_reports
from .screen import RoundScreen, standing

_LOOKING = """\
  tables   who sits where
  cards    everybody's wins, losses and Buncos"""


class BuncoScreen(RoundScreen):
    commands = f"  r        roll (Enter does too)\n{_LOOKING}"

    def heading(self, view: BuncoView) -> str:
        tables = (
            f"  {table_name(place)}: {_pair(table, 0)} against {_pair(table, 1)}"
            for place, table in enumerate(view.tables)
        )
        title = f"Round {view.round} of {view.rounds}: roll {view.target}s. {standing(view, 'Wins')}"
        holder = view.traveling_die or "Nobody"
        return "\n".join([title, *tables, *[f"  {holder} has the traveling die."] * view.rules.traveling_die])

    def help(self, view: BuncoView) -> str:
        return f"{bunco_reports.HELP}\n{_LOOKING}" if view.is_reported else self.commands

    def read(self, line: str, view: BuncoView) -> list[Move]:
        if line.lower() == "tables":
            self.terminal.say(self.heading(view))
        elif line.lower() == "cards":
            self.terminal.say("\n".join(_card(view, name) for name in view.scores if name not in view.left))
        else:
            return [bunco_reports.read(line, view)] if view.is_reported else super().read(line, view)
        return []

    def draw(self, view: BuncoView, since: int) -> None:
        for table in view.tables:
            if table.thrown_at > since and table.dice:
                hits = [at for at, face in enumerate(table.dice) if table.said and face == view.target]
                self.draw_dice(table.dice, hits)

    def prompt(self, view: BuncoView) -> str:
        if view.is_reported:
            return bunco_reports.prompt(view)
        place, table = next(found for found in enumerate(view.tables) if found[1].roller == view.turn)
        ours, theirs = table.points[table.up % 2], table.points[1 - table.up % 2]
        ghost = "" if table.seats[table.up] == view.turn else " for a ghost"
        return f"{table_name(place)}, {ours} to {theirs}. {view.turn}: [r]oll{ghost}? "


def _pair(table: BuncoTable, side: int) -> str:
    return " and ".join(name or "a ghost" for name in table.seats[side::2])


def _card(view: BuncoView, name: str) -> str:
    card = view.cards[name]
    buncos = f"{card.buncos} Bunco{'s' * (card.buncos != 1)}"
    return f"  {name}: {view.scores[name]} won, {card.losses} lost, {buncos}"
