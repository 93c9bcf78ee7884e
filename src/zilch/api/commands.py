"""The routes that only send a command to a game's table, and answer with the view."""

from typing import Any

from zilch.tables.commands.coach import SwitchCoach
from zilch.tables.commands.command import Command
from zilch.tables.commands.correct import Correct
from zilch.tables.commands.host import ChangeSeat, ClaimHost, EndGame
from zilch.tables.commands.lobby import LobbyChange, Start
from zilch.tables.commands.play import Play, Skip
from zilch.tables.commands.signal import NameDice, Signal
from zilch.tables.commands.undo import Redo, Undo
from zilch.tables.state.table import Table

from .route import Routes, Visitor

routes = Routes()


def _add(name: str, command: Any) -> None:
    """A command's type is the request's body. A command that is given whole needs none."""

    async def send_body(visitor: Visitor, id: str, body: command) -> Table:
        return await visitor.tables.change(id, visitor.caller, body)

    async def send(visitor: Visitor, id: str) -> Table:
        return await visitor.tables.change(id, visitor.caller, command)

    function = send if isinstance(command, Command) else send_body
    function.__name__ = name
    routes.add("POST", f"/games/{{id}}/{name}")(function)


_add("moves", Play)
_add("skip", Skip())
_add("undo", Undo)
_add("redo", Redo)
_add("correct", Correct)
_add("signal", Signal)
_add("dice-names", NameDice)
_add("coach", SwitchCoach)
_add("lobby", LobbyChange)
_add("start", Start())
_add("seats", ChangeSeat)
_add("claim", ClaimHost())
_add("end", EndGame())
