"""The built web client."""

from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

CLIENT = Path(__file__).parent / "client"
MISSING_CLIENT = (
    "This Zilch was installed without its web client, which takes Node.js 20 to build. "
    "Install Node.js and then Zilch again, or play in the terminal with `zilch play`."
)

_PAGES = (
    "/",
    "/game/{id}",
    "/learn",
    "/learn/{game}",
    "/join",
    "/join/{code}",
    "/tv",
    "/tv/{code}",
    "/take",
    "/coach",
    "/history",
    "/print/{what}",
    "/review/{id}",
)


def has_client() -> bool:
    return (CLIENT / "index.html").is_file()


def add_pages(app: FastAPI) -> None:
    async def page() -> Response:
        if not has_client():
            return PlainTextResponse(MISSING_CLIENT, 503)
        return FileResponse(CLIENT / "index.html", headers={"Cache-Control": "no-cache"})

    for path in _PAGES:
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)
    if has_client():
        app.mount("/assets", GZipMiddleware(StaticFiles(directory=CLIENT / "assets")))
