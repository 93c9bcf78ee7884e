"""The loop of a game in the terminal, and the commands that are the same in every game."""

from collections.abc import Callable
from contextlib import suppress

from zilch.core.errors import StorageError, ZilchError, quoted
from zilch.core.moves import Move
from zilch.core.real_dice import RealDiceGame
from zilch.core.rules import find_name
from zilch.strategy.coach import desk
from zilch.tables.commands.automatic import Advance, RestartClocks
from zilch.tables.commands.coach import SwitchCoach, rules_to_solve
from zilch.tables.commands.command import Command
from zilch.tables.commands.correct import Correct
from zilch.tables.commands.play import Play
from zilch.tables.commands.signal import Signal, SignalFor, SignalKind
from zilch.tables.commands.undo import Redo, Undo
from zilch.tables.state.seats import OWNER
from zilch.tables.state.table import Table
from zilch.tables.views.schema import TableView

from ..coaching import advice_lines
from ..local_tables import LocalTables
from ..rules import card_lines
from . import real_dice
from .bunco_screen import BuncoScreen
from .chicago_screen import ChicagoScreen
from .console import Terminal
from .liars_screen import LiarsScreen
from .martinetti_screen import MartinettiScreen
from .score_sheet import sheet_parts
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
    "redo",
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
    def __init__(self, local: LocalTables, game_id: str, terminal: Terminal, own_bots: OwnBots) -> None:
        self._local = local
        self._id = game_id
        self._terminal = terminal
        self._own_bots = own_bots
        self._screen = SCREENS[local.table(game_id).game.name](terminal)
        self._hurrying = False
        self._has_turns_to_fix = isinstance(local.table(game_id).game, RealDiceGame)

    def run(self) -> None:
        self._wait_for_the_solver()
        if self._change(RestartClocks()).clocks.paused:
            self._signal("resume")
        with suppress(EOFError, KeyboardInterrupt):
            while not (view := self._show()).over or self._mends_the_end(view):
                if not view.over:
                    self._step(view)
            return
        if self._local.view(self._id).clock:
            self._signal("pause")
        again = "".join(f" --bot FILE:{bot.name}" for bot in self._own_bots.values())
        self._terminal.say(f"\nThe game is saved. Go on with: zilch play --resume{again}")

    def _mends_the_end(self, view: TableView) -> bool:
        self._show_sheet()
        with suppress(EOFError, KeyboardInterrupt):
            ways = "u or fix" if self._has_turns_to_fix else "u"
            if view.can_correct and (line := self._terminal.ask(f"Enter ends it; {ways} mends a slip. ")):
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
                self._change(Advance(early=True))
        elif view.turn in people:
            self._take_command(view)
        else:
            self._let_a_bot_move(view)

    def _change(self, command: Command) -> Table:
        return self._local.change(self._id, command)

    def _signal(self, signal: SignalKind) -> None:
        self._change(Signal(do=signal))

    def _offer_chance(self, view: TableView, to_do: str, players: list[str]) -> None:
        """A keyboard is slower than a tap, so the pause becomes a question."""
        self._signal("hold")
        line = self._terminal.ask(self._screen.chance_prompt(view, to_do, players))
        if line.lower() in ("", "n", "no", "never"):
            self._change(SignalFor(do="dont_wait" if line.lower() == "never" else "pass", names=players))
        elif line.lower() == "hint":
            self._ask_the_coach(players[0])
        else:
            self._obey(line if line.lower().split()[0] in (to_do, *_COMMANDS) else f"{to_do} {line}", view)

    def _show(self) -> TableView:
        view = self._local.view(self._id)
        self._screen.show(view, self._people(view))
        return view

    def _people(self, view: TableView) -> list[str]:
        return [
            seat.name for seat in view.seats if seat.mine and not seat.bot and seat.name not in self._own_bots
        ]

    def _let_a_bot_move(self, view: TableView) -> None:
        game = self._local.table(self._id).game
        typed = None if self._hurrying else self._terminal.listen(game.seconds_to_take_in())
        if typed:
            self._obey(typed, view)
            return
        self._hurrying = self._hurrying or typed is not None
        if view.turn not in self._own_bots:
            self._change(Advance(early=True))
            return
        move = self._own_bots[view.turn].play(game.view([view.turn]))
        try:
            if move.by != view.turn:
                raise ZilchError(f"It moved for {move.by}.")
            self._change(Play(seq=view.seq, moves=[move]))
        except ZilchError as error:
            raise ZilchError(f"The bot {quoted(view.turn)} made a bad move: {error}") from None

    def _take_command(self, view: TableView) -> None:
        due_at = self._local.table(self._id).due_at
        prompt = _clock_note(view) + self._screen.prompt(view)
        line = self._terminal.ask_within(prompt, due_at and due_at - self._local.tables.now())
        if line is None:
            self._change(Advance())
            if self._show().turn != view.turn:
                self._terminal.drop_late_typing()
        else:
            self._obey(line, view)

    def _obey(self, line: str, view: TableView) -> None:
        try:
            if moves := self._read(line, view):
                if view.real_dice:
                    moves = real_dice.with_faces(self._terminal, self._local.table(self._id).game, moves)
                real_dice.confirmed(
                    self._terminal, lambda sure: self._change(Play(seq=view.seq, moves=moves, sure=sure))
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
                totals = [real_dice.HELP] * (view.real_dice and self._has_turns_to_fix)
                self._terminal.say("\n".join([*totals, self._screen.help(view), _HELP]))
            case "fix" if self._has_turns_to_fix:
                number, total = real_dice.read_fix(rest, self._local.sheet(self._id))
                mend = Correct(seq=view.seq, move=number, to=total, ask_about_scores=True)
                real_dice.confirmed(self._terminal, lambda sure: self._change(mend.but(sure=sure)))
                self._show_sheet()
            case "join":
                return [Move.read({"by": rest, "do": "join"})]
            case "s" | "sheet":
                self._show_sheet()
            case "c" | "card" | "rules":
                game = self._local.table(self._id).game
                self._terminal.say("\n".join(card_lines(game.card(game.rules_type.read(game.setup.rules)))))
            case "u" | "undo":
                self._change(Undo(seq=view.seq, whole=True))
                if view.just_corrected:
                    self._terminal.say("The correction is undone.")
            case "redo":
                self._change(Redo(seq=view.seq))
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

    def _ask_the_coach(self, player: str | None = None) -> None:
        if rules := rules_to_solve(self._change(SwitchCoach(on=True))):
            if self._terminal.is_live and not desk.is_ready(rules):
                self._terminal.say("The coach is working out these rules. Ctrl+C plays on without it.")
            try:
                desk.wait_for(rules)
            except KeyboardInterrupt:
                return
        advice = self._local.wait(self._local.reports.hint(self._id, OWNER, player))
        self._terminal.say("\n".join(advice_lines(advice, most=4)), "cyan")

    def _wait_for_the_solver(self) -> None:
        """Only with piped input, where nobody is kept waiting and the same seed must give the same game."""
        if not self._terminal.is_live and (rules := rules_to_solve(self._local.table(self._id))):
            desk.wait_for(rules)

    def _show_sheet(self) -> None:
        self._terminal.say()
        for part in sheet_parts(self._local.sheet(self._id), self._terminal.width):
            self._terminal.say(part)


def _clock_note(view: TableView) -> str:
    clock = view.clock
    if clock is None or clock.left is None:
        return ""
    return f"({clock.left:.0f} s{' from your first move' if clock.status == 'waiting' else ''}) "
