"""What is worked out from a game on request: its record, score sheet and review, and the coach's hints."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import TypeVar

from cachetools import LRUCache

from zilch.core.records import Record, write_date
from zilch.core.views import Sheet
from zilch.strategy.coach import desk
from zilch.strategy.coach.review_shown import Review
from zilch.strategy.coach.shown import Advice

from .cache import Locks
from .commands.coach import NoteHint
from .errors import NoSuchGame, NotAllowed
from .rows import Origin
from .service import Tables
from .state.log import Log
from .state.seats import Caller
from .state.table import Table
from .views.table_view import correction_notes

T = TypeVar("T")

_SHEETS_KEPT = 32
_MOST_MOVES_OF_A_KEPT_SHEET = 5000
# Reviewing a move costs about as much as replaying this many.
_REPLAYS_A_REVIEW = 10
_ROUNDS_SENT_A_REPLAYED_MOVE = 4


class Reports:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._sheets: LRUCache[tuple[str, int], Sheet] = LRUCache(_SHEETS_KEPT)
        """By game and `seq`. Every device at a table asks for the same one."""
        self._making_a_sheet = Locks()

    async def record(self, game_id: str, caller: Caller) -> Record:
        """The record, less whatever is still secret from the caller."""
        table = await self._tables.visit(game_id, caller)
        record = await self._from_log(table, caller, partial(_record, table, caller))
        origin = await self._origin(game_id)
        return record.but(id=origin.identity, played_at=origin.written_date or write_date(origin.played_at))

    async def sheet(self, game_id: str, caller: Caller) -> Sheet:
        table = await self._tables.visit(game_id, caller)
        async with self._making_a_sheet[game_id]:
            if sheet := self._sheets.get(key := (game_id, table.match.seq)):
                self._tables.worker.charge(caller.payer, len(sheet.rounds) // _ROUNDS_SENT_A_REPLAYED_MOVE)
                return sheet
            sheet = await self._from_log(table, caller, partial(_sheet, table))
            sheet = sheet.but(played_at=(await self._origin(game_id)).played_at)
            if table.match.seq <= _MOST_MOVES_OF_A_KEPT_SHEET:
                self._sheets[key] = sheet
            return sheet

    async def review(self, game_id: str, caller: Caller) -> Review:
        table = await self._tables.visit(game_id, caller)
        if not table.result.over:
            raise NotAllowed("The review comes when the game is over.")
        self._need_solved(table, caller)
        record = partial(_record, table, caller)
        return await self._from_log(table, caller, lambda log: desk.review(record(log)), _REPLAYS_A_REVIEW)

    async def hint(self, game_id: str, caller: Caller, player: str | None = None) -> Advice:
        table = await self._tables.visit(game_id, caller)
        player = player or desk.asker(table.game, table.seating.seats_of(caller))
        noting = NoteHint(seq=table.match.seq, player=player)
        noting.check(table, caller)
        self._need_solved(table, caller)
        advice = await self._tables.worker.run(lambda: desk.hint(table.game.view([player]), player))
        await self._tables.change(game_id, caller, noting)
        return advice

    async def _origin(self, game_id: str) -> Origin:
        if origin := await self._tables.store.history.origin(game_id):
            return origin
        raise NoSuchGame

    def _need_solved(self, table: Table, caller: Caller) -> None:
        """Raises Thinking until the rules are, so that asking again costs the caller no replay."""
        if rules := desk.rules_of(table.game):
            self._tables.worker.solve(caller.payer, rules)
        desk.check_ready(rules)

    async def _from_log(self, table: Table, caller: Caller, job: Callable[[Log], T], replays: int = 1) -> T:
        table.check_started()
        tables, match = self._tables, table.match
        tables.worker.charge(caller.payer, match.seq * replays)
        return await tables.cache.with_events(
            match.id, 0, match.seq, caller.payer, lambda events: job(Log.read(events))
        )


def _record(table: Table, caller: Caller, log: Log) -> Record:
    game, seats = table.game, table.seating.seats_of(caller)
    record = game.record(game.seen_move(number, move, seats) for number, move in enumerate(log.moves(), 1))
    return record.but(seed=table.revealed_seed)


def _sheet(table: Table, log: Log) -> Sheet:
    positions = accumulate(log.moves(), type(table.game).apply, initial=table.match.at_start().game)
    return table.game.sheet(positions).but(corrections=tuple(correction_notes(table.game, log.corrections())))
