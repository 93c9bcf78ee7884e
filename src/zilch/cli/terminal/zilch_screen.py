"""Zilch in the terminal: what the view says, drawn, and what is typed, as moves."""

import re
from collections.abc import Collection

from rich.text import Text

from zilch.core.dice import count_dice, spell
from zilch.core.errors import ZilchError, quoted
from zilch.core.moves import Move
from zilch.formats.dice import read_dice
from zilch.games.zilch.rules.combos import label_of_alike
from zilch.games.zilch.views.choices import Choice
from zilch.games.zilch.views.view import RollView, ZilchView
from zilch.tables.views.schema import TableView

from . import house_commands, real_dice
from .console import Terminal

_HELP = """\
  r        keep the marked dice and roll (Enter does too)
  b        keep the marked dice and bank; u undoes both
  15 r     keep a 1 and a 5, then roll; 15 b banks them, and 15 only keeps them
  hint     ask the coach
  p        pause the clock, if there is one
  wait     ask about sabotage and bets again, after "never"
  last     call the last round
  join     add a late player: join NAME"""
_STYLES = {"zilch": "bold red", "penalty": "red", "bank": "green", "keep": "", "roll": "", "leave": ""}
_TURN = re.compile(r"(?:k|keep)?(?P<dice>[^a-z]*)(?P<then>r|roll|b|bank)?")


class ZilchScreen:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._shown: int | None = None
        self._turn: tuple[int, str | None] | None = None

    def show(self, view: ZilchView, people: Collection[str]) -> None:
        if self._shown == view.moves_played:
            return
        # The marks say what Enter would keep, and a bot makes up its own mind.
        is_open = view.roll and view.roll.status == "open"
        marked = view.choices[0].at if is_open and view.turn in people else ()
        if self._shown is None:
            self._terminal.say(f"{view.title}! {_goal(view)} Type ? for help.", "bold")
        if self._shown is None or view.moves_played < self._shown:
            if self._shown:
                self._terminal.say("Taken back.")
            self._show_scores(view)
            if view.roll and view.roll.status in ("open", "kept"):
                self._draw(view, view.roll, marked)
        else:
            self._tell_news(view, marked, since=self._shown)
        if self._turn != (view.round, view.turn):
            self._show_scores(view)
        self._shown = view.moves_played

    def prompt(self, view: ZilchView) -> str:
        choice = view.choices[0]
        if choice.need:
            self._terminal.say(choice.need, "yellow")
        if view.open_set:
            self._terminal.say(f"Set to add to: {label_of_alike(view.open_set)}", "cyan")
        if reminder := house_commands.reminder(view):
            self._terminal.say(reminder, "cyan")
        if _takes_a_total(view):
            return f"{view.turn}: the turn's total, or [r]oll by faces? "
        offers = [] if choice.cannot_roll else [f"[r]oll {count_dice(choice.dice_left)}"]
        offers += [] if choice.cannot_bank else [f"[b]ank {choice.banks:,}"]
        keeping = f"keep {choice.label} ({_worth(view, choice)}) and " if choice.keep else ""
        return f"{view.turn}: {keeping}{' or '.join(offers)}? "

    def chance_prompt(self, view: ZilchView, to_do: str, players: list[str]) -> str:
        return house_commands.chance_prompt(view, to_do, players)

    def help(self, view: ZilchView) -> str:
        return "\n".join([_HELP, *house_commands.help_lines(view)])

    def read(self, line: str, view: ZilchView) -> list[Move]:
        player = view.turn or ""
        if _takes_a_total(view) and (
            move := real_dice.read_throw(line, player) or real_dice.read_total(line, player)
        ):
            return [move]
        if (moves := house_commands.read(line, view)) is not None:
            return moves
        typed = _TURN.fullmatch(line.lower())
        if typed is None:
            raise ZilchError(f"{quoted(line)} is not a move; type ? for help.")
        dice, then = read_dice(typed["dice"]), typed["then"] or ("" if line else "r")
        keep = Move(by=player, do="keep", dice=dice) if dice else view.choices[0].keep
        moves = [keep] if keep else []
        if then:
            moves.append(Move(by=player, do="roll" if then.startswith("r") else "bank"))
        return moves

    def _tell_news(self, view: ZilchView, marked: Collection[int], since: int) -> None:
        drawn = view.roll is None or view.roll.move <= since
        for news in view.news:
            if news.move > since:
                self._terminal.say(news.text, _STYLES.get(news.kind, "bold yellow"))
                if not drawn and view.roll and news.move == view.roll.move:
                    self._draw(view, view.roll, marked)
                    drawn = True

    def _draw(self, view: ZilchView, roll: RollView, marked: Collection[int]) -> None:
        dice = []
        for place, die in enumerate(roll.dice):
            caption = "kept" if die.kept else "keep" if place in marked else "scores" if die.scores else ""
            caption = "wild" if die.face == view.rules.wild and roll.status == "open" else caption
            dice.append(
                (die.face, "bold yellow" if caption else "red" if roll.status == "zilch" else "", caption)
            )
        self._terminal.draw_dice(dice)

    def _show_scores(self, view: ZilchView) -> None:
        self._turn = (view.round, view.turn)
        if view.over:
            return
        of = f" of {view.rules.rounds}" if view.round <= view.rules.rounds else ""
        line = Text(f"\nRound {view.round}{of}", "dim")
        for side in view.sides:
            is_up = view.turn in side.players
            score = f"{'> ' if is_up else ''}{side.name}: {side.score:,}{' (left)' if side.left else ''}"
            line.append(f"   {score}", "not dim bold" if is_up else "not dim")
        self._terminal.say(line)


def _goal(view: ZilchView) -> str:
    rules = view.rules
    if rules.rounds:
        return f"The game ends with round {rules.rounds}."
    return f"The target is {'exactly ' * rules.exact_finish}{rules.target:,}."


def _takes_a_total(view: ZilchView) -> bool:
    return isinstance(view, TableView) and view.real_dice and view.terms.can_enter


def _worth(view: ZilchView, choice: Choice) -> str:
    if view.rules.preset == "kids" and len(choice.addition) > 1:
        return f"{' + '.join(f'{part:,}' for part in choice.addition)} = {choice.stake:,}"
    wilds = f", wild as {spell(choice.wilds_as)}" if choice.wilds_as else ""
    return f"{choice.points:,}{wilds}" + (f", and {choice.gains:,} at once" if choice.gains else "")
