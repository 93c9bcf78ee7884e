"""The teacher's routes."""

from functools import partial
from typing import Annotated

from pydantic import Field, StrictInt

from zilch.core.errors import quoted
from zilch.core.model import Payload
from zilch.core.moves import Move
from zilch.core.names import Name
from zilch.strategy.coach import desk
from zilch.strategy.teacher.grades import graded
from zilch.strategy.teacher.puzzles import puzzles_of, read_day
from zilch.strategy.teacher.retries import retries_of
from zilch.strategy.teacher.shown import GradedReview, Puzzles, Retry, Trend, Verdict
from zilch.strategy.teacher.situations import RULES
from zilch.strategy.teacher.trend import GAMES_IN_A_TREND, trend_of
from zilch.strategy.teacher.tutor import is_blunder
from zilch.tables.commands.coach import NoteHint
from zilch.tables.commands.command import GameCommand, Seq
from zilch.tables.errors import NotAllowed, Stale
from zilch.tables.state.seats import Caller
from zilch.tables.state.table import Table

from .route import Routes, Visitor

routes = Routes()


class Intention(Payload):
    seq: Seq
    by: Name
    moves: Annotated[list[Move], Field(max_length=16)]
    never_doubles: bool = False
    """Leaving out a Double Down is then no blunder."""


class GameGrade(Payload):
    decisions: Annotated[StrictInt, Field(ge=1, lt=2**31)]
    given_away: Annotated[float, Field(ge=0, le=1)]


class GameGrades(Payload):
    games: Annotated[list[GameGrade], Field(min_length=1, max_length=GAMES_IN_A_TREND)]


class NoteRethink(NoteHint):
    """A player's own tutor needs no leave from the host, but everybody sees its help, as a hint."""

    def check(self, table: Table, caller: Caller) -> None:
        GameCommand.check(self, table, caller)
        if self.player not in table.seating.seats_of(caller):
            raise NotAllowed(f"This device does not play for {quoted(self.player)}.")
        if table.match.seq != self.seq:
            raise Stale
        if not desk.has_a_choice(table.game, self.player):
            raise NotAllowed("The tutor helps only a player who has a choice to make.")

    def is_repeat(self, table: Table) -> bool:
        return table.extras.hints.seq == self.seq and self.player in table.extras.hints.asked


@routes.add("GET", "/games/{id}/review", may_think=True, long_field="steps")
async def get_review(visitor: Visitor, id: str) -> GradedReview:
    """Of a game that is over."""
    review = await visitor.reports.review(id, visitor.caller)
    table = await visitor.tables.visit(id, visitor.caller)
    return await visitor.tables.worker.run(partial(graded, review, table.game.setup))


@routes.add("GET", "/games/{id}/retries", may_think=True)
async def list_retries(visitor: Visitor, id: str, name: Name) -> list[Retry]:
    """This player's costliest mistakes in a game that is over, as positions to play again."""
    review = await visitor.reports.review(id, visitor.caller)
    record = await visitor.reports.record(id, visitor.caller)
    return await visitor.tables.worker.run(partial(retries_of, review, record, name))


@routes.add("POST", "/trend")
def get_trend(body: GameGrades) -> Trend:
    """One player's grades together, from those of their reviews, the newest first."""
    return trend_of(body.games)


@routes.add("POST", "/games/{id}/tutor", may_think=True)
async def ask_tutor(visitor: Visitor, id: str, body: Intention) -> Verdict:
    """Whether these moves would be a blunder. It plays none of them, and a yes counts as a hint."""
    tables, caller = visitor.tables, visitor.caller
    table, noting = await tables.visit(id, caller), NoteRethink(seq=body.seq, player=body.by)
    noting.check(table, caller)
    # Once for each position, or trying every choice in turn would give the answer.
    if noting.is_repeat(table):
        return Verdict(rethink=False)
    if rules := desk.rules_of(table.game):
        tables.worker.solve(caller.payer, rules)
    rethink = await tables.worker.run(
        lambda: is_blunder(table.game.view([body.by]), body.by, body.moves, body.never_doubles)
    )
    if rethink:
        await tables.change(id, caller, noting)
    return Verdict(rethink=rethink)


@routes.add("GET", "/puzzles", may_think=True)
async def get_puzzles(visitor: Visitor, date: str) -> Puzzles:
    """As `zilch puzzle`. The date is the asker's own, such as 2027-01-31."""
    day = read_day(date)
    visitor.tables.worker.solve(visitor.caller.payer, RULES)
    return await visitor.tables.worker.run(partial(puzzles_of, day))
