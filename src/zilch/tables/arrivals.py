"""The ways in for a device that has no place at a table yet: a new game, a room's code or a pass."""

from functools import partial

from pydantic import Field

from zilch.core.model import Model

from .commands.handover import TakePass
from .commands.lobby import JoinRoom
from .commands.setup import NewGame, new_table
from .service import Tables
from .state.evening import EveningMark
from .state.seats import Caller
from .tokens import device_of, new_code, secret_for


class Seated(Model):
    id: str
    token: str
    code: str | None = Field(default=None, exclude_if=lambda code: code is None)


class Arrival:
    """One device's arrival. Unless its token is known it gets a new one, which is stored only with a seat."""

    def __init__(
        self, tables: Tables, token: str | None, payer: str | None = None, request_key: str | None = None
    ) -> None:
        self.tables, self._token, self._payer, self._request_key = tables, token, payer, request_key

    async def identify(self) -> tuple[str, Caller]:
        token = self._token
        if not (token and await self.tables.store.has_device(device_of(token))):
            token = secret_for("token", self._request_key)
        return token, Caller(device_of(token), payer=self._payer, request_key=self._request_key)

    async def new_game(self, asked: NewGame, seed: str | None = None, evening: str | None = None) -> Seated:
        tables, (token, caller), code = self.tables, await self.identify(), None
        game_id = device_of(secret_for(f"game of {caller.device}", caller.request_key))[:16]
        async with tables.locks[game_id]:
            if caller.request_key and (made := await tables.store.load(game_id)):
                return Seated(id=game_id, token=token, code=made.table.code)
            while asked.room and (code is None or await tables.store.game_in_room(code)):
                code = new_code()
            making = partial(new_table, game_id, asked, code, seed, tables.context(caller))
            table = await tables.worker.run(making)
            await tables.add(table.with_extras(evening=EveningMark(evening)), caller)
        return Seated(id=game_id, token=token, code=code)

    async def join(self, game_id: str, command: JoinRoom | TakePass) -> Seated:
        token, caller = await self.identify()
        return Seated(id=(await self.tables.change(game_id, caller, command)).match.id, token=token)
