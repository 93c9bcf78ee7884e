"""Adding a game from a file to a device's history, unless it is there already."""

from contextlib import suppress
from functools import partial

from pydantic import Field

from zilch.core.errors import InvalidRecord, ZilchError
from zilch.core.records import Record, read_date

from .arrivals import Arrival, Seated
from .commands.setup import imported_table
from .errors import Damaged, NoSuchGame, NotAllowed, Stale
from .identity import digest_of, lineup_of
from .reports import Reports
from .service import Tables
from .state.seats import Caller
from .state.table import Table

_FEWEST_BYTES_A_MOVE = 20


class Imported(Seated):
    already: bool = Field(default=False, exclude_if=lambda already: not already)


async def import_game(arrival: Arrival, file: bytes, by_owner: bool = False) -> Imported:
    """Stores nothing unless all of the record plays."""
    tables, (token, caller) = arrival.tables, await arrival.identify()
    caller, moves = caller._replace(is_owner=by_owner), len(file) // _FEWEST_BYTES_A_MOVE
    # So that a file which is sent twice at once is found the second time.
    async with tables.locks[f"imports of {caller.scope}"]:
        async with tables.worker.turn(caller.payer, moves):
            table, digest, has_id = await _read(tables, caller, file)
        known = await _with_identity(tables, caller, table, digest)
        if not (known or has_id):
            known = await _with_contents(tables, caller, table, digest)
        if not known:
            async with tables.worker.turn(caller.payer, moves):
                await tables.add(table, caller)
        if by_owner:
            await tables.store.history.adopt(known or table.match.id)
    return Imported(id=known or table.match.id, token=token, already=bool(known))


async def _read(tables: Tables, caller: Caller, file: bytes) -> tuple[Table, str, bool]:
    """The table, the digest of its game, and whether the file gives an id.

    Freeing a long record and storing it each hold up other tables, so the record ends here.
    """
    record = await tables.worker.run(partial(Record.read, file))
    tables.worker.charge(caller.payer, len(record.moves))
    try:
        digest = await tables.worker.run(partial(digest_of, record))
    except ZilchError as error:
        raise InvalidRecord(str(error)) from None
    # The same moves on another day are another game.
    by_contents = f"{digest}-{read_date(record.played_at):.0f}" if record.played_at else digest
    identified = record.but(id=record.id or by_contents)
    table = await tables.worker.run(partial(imported_table, identified, tables.context(caller)))
    return table, digest, record.id is not None


async def _with_identity(tables: Tables, caller: Caller, table: Table, digest: str) -> str | None:
    identities, history = {table.game.setup.id or digest, digest}, tables.store.history
    owners = await history.identified(None, identities) if caller.is_owner else None
    return owners or await history.identified(caller.device or "", identities)


async def _with_contents(tables: Tables, caller: Caller, table: Table, digest: str) -> str | None:
    """It compares what the caller could export, so a guess at hidden dice is never confirmed."""
    setup = table.game.setup
    for game in await tables.store.history.with_lineup(caller.scope, lineup_of(setup)):
        is_of_that_day = not setup.played_at or abs(read_date(setup.played_at) - game.played_at) < 1
        if is_of_that_day and game.summary.get("scores") == table.result.scores:
            with suppress(Damaged, NoSuchGame, NotAllowed, Stale):
                record = await Reports(tables).record(game.id, caller)
                if await tables.worker.run(partial(digest_of, record)) == digest:
                    return game.id
    return None
