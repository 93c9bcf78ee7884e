"""What a game's terminal screen must do, and the part of it that the short games share."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any, ClassVar, Protocol

from zilch.core.dice import Dice
from zilch.core.errors import ZilchError, quoted
from zilch.core.moves import Move
from zilch.core.rules import find_name
from zilch.games.rounds.view import RoundView

from .console import Terminal

_QUIET_NEWS = ("roll", "bid", "hold", "step", "stuck", "pay", "done", "stand")


class Screen(Protocol):
    """Each takes its own game's view."""

    def show(self, view: Any, people: Collection[str]) -> None:
        """Tells whatever has happened since the last call, to the people at this keyboard."""

    def prompt(self, view: Any) -> str: ...

    def chance_prompt(self, view: Any, to_do: str, players: list[str]) -> str: ...

    def help(self, view: Any) -> str: ...

    def read(self, line: str, view: Any) -> list[Move]: ...


class RoundScreen(ABC):
    commands: ClassVar[str]
    words: ClassVar[dict[str, str]] = {"": "roll", "r": "roll"}
    """Short ways to type a move that has no fields."""

    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self._shown: int | None = None
        self._round = 0

    @abstractmethod
    def prompt(self, view: Any) -> str: ...

    @abstractmethod
    def heading(self, view: Any) -> str:
        """For the start of a round."""

    @abstractmethod
    def draw(self, view: Any, since: int) -> None:
        """Whatever dice have come to light after this many moves."""

    def show(self, view: RoundView, people: Collection[str]) -> None:
        if self._shown is None:
            self.terminal.say(f"{view.title}! Type ? for help, or c for the rules.", "bold")
        elif view.moves_played < self._shown:
            self.terminal.say("Taken back.")
        since = view.moves_played - 1 if self._shown is None else self._shown
        if self._shown is not None:
            self.draw(view, since)
        for news in view.news:
            if news.move > since:
                self.terminal.say(news.text, None if news.kind in _QUIET_NEWS else "bold yellow")
        if view.round != self._round and not view.over:
            self.terminal.say(f"\n{self.heading(view)}", "bold")
        if self._shown is None:
            self.draw(view, since)
        self._shown, self._round = view.moves_played, view.round

    def chance_prompt(self, view: Any, to_do: str, players: list[str]) -> str:
        return f"{', '.join(players)}: {to_do}? (your name, or Enter for no) "

    def help(self, view: Any) -> str:
        return self.commands

    def read(self, line: str, view: Any) -> list[Move]:
        """A word, and after it a name if the move is not for the player on turn."""
        word, _, name = line.partition(" ")
        do = self.words.get(word.lower(), word.lower())
        if do not in self.words.values():
            raise ZilchError(f"{quoted(line)} is not a move; type ? for help.")
        return [Move.read({"by": find_name(name, view.scores) or name or view.turn, "do": do})]

    def draw_dice(self, dice: Dice, marked: Collection[int] = ()) -> None:
        self.terminal.draw_dice(
            [(face, "bold yellow" if place in marked else "", "") for place, face in enumerate(dice) if face]
        )


def standing(view: RoundView, unit: str) -> str:
    return f"{unit}: " + ", ".join(
        f"{name} {score}" for name, score in view.scores.items() if name not in view.left
    )
