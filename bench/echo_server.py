"""The real server with two more routes, which only pass a request's body on. The baseline for load.py."""

from collections import defaultdict

from fastapi import Request, Response, WebSocket

from zilch.cli.addresses import listen
from zilch.server.app import create_app
from zilch.server.run import Server, tune_process
from zilch.storage.store import SqlStore

app = create_app(SqlStore(), "key")
rooms: defaultdict[str, list[WebSocket]] = defaultdict(list)


@app.websocket("/echo/{room}/live")
async def follow(socket: WebSocket, room: str) -> None:
    await socket.accept()
    rooms[room].append(socket)
    async for hello in socket.iter_text():
        await socket.send_text(hello)


@app.post("/echo/{room}/moves")
async def echo(request: Request, room: str) -> Response:
    body = await request.body()
    for socket in rooms[room]:
        await socket.send_text(body.decode())
    return Response(body)


tune_process()
listener = listen("127.0.0.1", 0)
ready = f"Ready at http://127.0.0.1:{listener.getsockname()[1]}"
Server(app, lambda: print(ready, flush=True)).run([listener])
