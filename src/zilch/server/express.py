"""A short cut for the one request that a busy server mostly gets: a legal move, by a device's token.

FastAPI's routing and dependencies would take as long as the move itself. Any other request, and any move that
this cannot play from memory, goes on to its route untouched, and only there is anything refused.
"""

import re
from types import SimpleNamespace

from pydantic import ValidationError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from zilch.core.home import StorageError
from zilch.storage.rows import Conflict
from zilch.tables.showing import Views

from .callers import identify
from .game_routes import Moves
from .refusals import LARGEST_REQUEST, storage_refusal

_MOVES = re.compile(r"/api/games/(\w+)/moves")
_ROUTE = SimpleNamespace(path="/api/games/{id}/moves")
"""For the metrics."""
_JSON = b"application/json"


class ExpressMoves:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _MOVES.fullmatch(scope["path"])
        if not path:
            return await self._app(scope, receive, send)
        unread = [await receive()]
        scope["route"] = _ROUTE
        try:
            view = await _play(scope, path[1], unread[0])
        except StorageError as error:
            return await storage_refusal(error)(scope, receive, send)

        async def from_the_start() -> Message:
            return unread.pop() if unread else await receive()

        if view is None:
            return await self._app(scope, from_the_start, send)
        headers = [(b"content-length", b"%d" % len(view)), (b"content-type", _JSON)]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        return await send({"type": "http.response.body", "body": view})


async def _play(scope: Scope, game_id: str, message: Message) -> bytes | None:
    headers, body, state = dict(scope["headers"]), message.get("body", b""), scope["app"].state
    scheme, _, token = headers.get(b"authorization", b"").decode("latin-1").partition(" ")
    is_whole = not message.get("more_body") and len(body) <= LARGEST_REQUEST
    if not (is_whole and scheme == "Bearer" and headers.get(b"content-type") == _JSON):
        return None
    try:
        asked = Moves.model_validate_json(body)
    except ValidationError:
        return None
    key, code = headers.get(b"x-zilch-key"), headers.get(b"x-zilch-code")
    caller = identify(scope["app"], token, _text(key), _text(code))
    played = state.tables.play_from_memory(game_id, caller, asked.seq, asked.moves, asked.entropy, asked.sure)
    if played is None:
        return None
    sitting, change = played
    views: Views = state.watchers.prepare(sitting)
    try:
        await state.tables.ledger.swap(sitting, change)
    except Conflict:
        return None
    return views.json_for(caller)


def _text(header: bytes | None) -> str | None:
    return header.decode("latin-1") if header else None
