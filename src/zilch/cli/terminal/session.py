"""The loop of a game in the terminal, and the commands that are the same in every game."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from rich.table import Table
from rich.text import Text

from zilch.core.errors import ZilchError, quoted
from zilch.core.home import StorageError
from zilch.core.moves import Move
from zilch.core.rules import find_name
from zilch.strategy.coach import desk
from zilch.tables import coaching
from zilch.tables.seats import OWNER
from zilch.tables.signals import Signal
from zilch.tables.tables import Tables
from zilch.tables.views import TableView

from ..coaching import advice_lines
from ..rules import card_lines
from . import real_dice
from .bunco_screen import BuncoScreen
from .chicago_screen import ChicagoScreen
from .console import Terminal
from .liars_screen import LiarsScreen
from .martinetti_screen import MartinettiScreen
from .screen import Screen
from .sitting_down import OwnBots
from .zilch_screen import ZilchScreen

SCREENS: dict[str, Callable[[Terminal], Screen]] = {
    "zilch": ZilchScreen,
    "bunco": BuncoScreen,
    "liars-dice": LiarsScreen,
    "martinetti": MartinettiScreen,
    "chicago": ChicagoScreen,
}

_COMMANDS = (
    "q",
    "quit",
    "exit",
    "?",
    "h",
    "help",
    "s",
    "sheet",
    "c",
    "card",
    "rules",
    "u",
    "undo",
    "p",
    "pause",
    "wait",
    "hint",
    "fix",
    "join",
    "last",
    "leave",
)
_HELP = """\
  u        undo your newest move
  s        the score sheet
  c        the rules card
  leave    leave the game (or: leave NAME)
  q        stop for now; the game is saved
Enter skips a bot's turn."""


class Session:
    def __init__(self, tables: Tables, game_id: str, terminal: Terminal, own_bots: OwnBots) -> None:
        self._tables = tables
        self._id = game_id
        self._terminal = terminal
        self._own_bots = own_bots
        self._screen = SCREENS[tables.ledger.load(game_id).game.name](terminal)
        self._hurrying = False

    def run(self) -> None:
        if coaching.prepare(self._tables.ledger.load(self._id)):
            self._wait_for_the_solver()
        self._tables.restart_clocks(self._id)
        if self._tables.ledger.load(self._id).clocks.paused:
            self._signal("resume")
        with suppress(EOFError, KeyboardInterrupt):
            while not (view := self._show()).over or self._mends_the_end(view):
                if not view.over:
                    self._step(view)
            return
        if self._tables.view(self._id, OWNER).clock:
            self._signal("pause")
        again = "".join(f" --bot FILE:{bot.name}" for bot in self._own_bots.values())
        self._terminal.say(f"\nThe game is saved. Go on with: zilch play --resume{again}")

    def _mends_the_end(self, view: TableView) -> bool:
        self._show_sheet()
        with suppress(EOFError, KeyboardInterrupt):
            if view.can_correct and (line := self._terminal.ask("Enter ends it; u or fix mends a slip. ")):
                self._obey(line, view)
                return True
        return False

    def _step(self, view: TableView) -> None:
        people, waited_for = self._people(view), view.pause.waiting_for if view.pause else ()
        self._hurrying = self._hurrying and view.turn not in people
        asked = [] if self._hurrying else [name for name in waited_for if name in people]
        if view.pause and asked:
            self._offer_chance(view, view.pause.do, asked)
        elif view.pause:
            self._signal("pass")
            if any(seat.bot for seat in view.seats if seat.name in waited_for):
                self._tables.advance(self._id, early=True)
        elif view.turn in people:
            self._take_command(view)
        else:
            self._let_a_bot_move(view)

    def _signal(self, signal: Signal, only: list[str] | None = None) -> None:
        self._tables.signal(self._id, OWNER, signal, only)

    def _offer_chance(self, view: TableView, to_do: str, players: list[str]) -> None:
        """A keyboard is slower than a tap, so the pause becomes a question."""
        self._signal("hold")
        line = self._terminal.ask(self._screen.chance_prompt(view, to_do, players))
        if line.lower() in ("", "n", "no", "never"):
            self._signal("dont_wait" if line.lower() == "never" else "pass", players)
        else:
            self._obey(line if line.lower().split()[0] in (to_do, *_COMMANDS) else f"{to_do} {line}", view)

    def _show(self) -> TableView:
        view = self._tables.view(self._id, OWNER)
        self._screen.show(view)
        return view

    def _people(self, view: TableView) -> list[str]:
        return [
            seat.name for seat in view.seats if seat.mine and not seat.bot and seat.name not in self._own_bots
        ]

    def _let_a_bot_move(self, view: TableView) -> None:
        game = self._tables.ledger.load(self._id).game
        typed = None if self._hurrying else self._terminal.listen(game.seconds_to_take_in())
        if typed:
            self._obey(typed, view)
            return
        self._hurrying = self._hurrying or typed is not None
        if view.turn not in self._own_bots:
            self._tables.advance(self._id, early=True)
            return
        move = self._own_bots[view.turn].play(game.view([view.turn]))
        try:
            if move.by != view.turn:
                raise ZilchError(f"It moved for {move.by}.")
            self._tables.play(self._id, OWNER, view.seq, [move])
        except ZilchError as error:
            raise ZilchError(f"The bot {quoted(view.turn)} made a bad move: {error}") from None

    def _take_command(self, view: TableView) -> None:
        due_at = self._tables.ledger.load(self._id).due_at
        prompt = _clock_note(view) + self._screen.prompt(view)
        line = self._terminal.ask_within(prompt, due_at and due_at - self._tables.now())
        if line is None:
            self._tables.advance(self._id)
            if self._show().turn != view.turn:
                self._terminal.drop_late_typing()
        else:
            self._obey(line, view)

    def _obey(self, line: str, view: TableView) -> None:
        try:
            if moves := self._read(line, view):
                if view.real_dice:
                    moves = real_dice.with_faces(
                        self._terminal, self._tables.ledger.load(self._id).game, moves
                    )
                real_dice.confirmed(
                    self._terminal, partial(self._tables.play, self._id, OWNER, view.seq, moves, None)
                )
        except StorageError:
            raise
        except ZilchError as error:
            self._terminal.say(str(error), "red")

    def _read(self, line: str, view: TableView) -> list[Move]:
        """The moves that a line asks for. Other commands are carried out here."""
        word, _, rest = line.partition(" ")
        people = [name for name in self._people(view) if name in view.playing]
        player = people[0] if people and view.turn not in people else view.turn or ""
        match word.lower():
            case "q" | "quit" | "exit":
                raise EOFError
            case "?" | "h" | "help":
                self._terminal.say(
                    "\n".join([*[real_dice.HELP] * view.real_dice, self._screen.help(view), _HELP])
                )
            case "fix":
                number, total = real_dice.read_fix(rest, self._tables.sheet(self._id, OWNER))
                real_dice.confirmed(
                    self._terminal, partial(self._tables.correct, self._id, OWNER, view.seq, number, total)
                )
                self._show_sheet()
            case "join":
                return [Move.read({"by": rest, "do": "join"})]
            case "s" | "sheet":
                self._show_sheet()
            case "c" | "card" | "rules":
                game = self._tables.ledger.load(self._id).game
                self._terminal.say("\n".join(card_lines(game.card(game.rules_type.read(game.setup.rules)))))
            case "u" | "undo":
                self._tables.undo(self._id, OWNER, view.seq)
                if view.just_corrected:
                    self._terminal.say("The correction is undone.")
            case "p" | "pause" if view.clock:
                self._signal("pause")
                self._terminal.ask("The clock is paused. Enter goes on. ")
                self._signal("resume")
            case "hint":
                self._ask_the_coach()
            case "wait":
                self._signal("wait")
            case "last":
                return [Move(by=player, do="last_round")]
            case "leave":
                if (leaver := find_name(rest or player, people)) is None:
                    raise ZilchError(f"Nobody called {quoted(rest)} is playing here.")
                return [Move(by=leaver, do="leave")]
            case _ if view.over:
                raise ZilchError("The game is over.")
            case _ if view.turn not in people and not view.pause:
                raise ZilchError(f"It is {view.turn}'s turn; Enter skips it.")
            case _:
                return self._screen.read(line, view)
        return []

    def _ask_the_coach(self) -> None:
        self._tables.change_table(
            self._id, OWNER, lambda sitting, _: coaching.switching(sitting, OWNER, True)
        )
        self._wait_for_the_solver()
        self._terminal.say("\n".join(advice_lines(self._tables.hint(self._id, OWNER), most=4)), "cyan")

    def _wait_for_the_solver(self) -> None:
        """Only with piped input, where nobody is kept waiting and the same seed must give the same game."""
        if not self._terminal.is_live:
            desk.wait_for(self._tables.ledger.load(self._id).game.setup)

    def _show_sheet(self) -> None:
        sheet = self._tables.sheet(self._id, OWNER)
        names = sheet.names
        table = Table("Round", box=None, header_style="bold")
        for name in names:
            table.add_column(Text(name), justify="right", overflow="fold")
        for number, row in enumerate(sheet.rounds, 1):
            cells = (
                Text.assemble((row[name].turn, "dim"), f" {row[name].total:>6,}") if name in row else ""
                for name in names
            )
            table.add_row(str(number), *cells)
        self._terminal.say()
        self._terminal.say(table)
        for honour in sheet.honours:
            self._terminal.say(f"{honour.title}: {honour.who}, {honour.text}")
        for correction in self._tables.view(self._id, OWNER).corrections:
            self._terminal.say(correction.text)


def _clock_note(view: TableView) -> str:
    clock = view.clock
    if clock is None or clock.left is None:
        return ""
    return f"({clock.left:.0f} s{' from your first move' if clock.status == 'waiting' else ''}) "
