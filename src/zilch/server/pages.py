"""The built web client."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

CLIENT = Path(__file__).parent / "client"
MISSING_CLIENT = (
    "This Zilch lacks its web client, which is built when Zilch is installed. "
    "Install Zilch again, or play in the terminal with `zilch play`."
)

_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_PAGES = ("/", "/learn", "/join", "/tv", "/take", "/score", "/coach", "/puzzles", "/progress", "/history")
_SUBPAGES = (
    "/game/{id}",
    "/review/{id}",
    "/evening/{id}",
    "/learn/{game}",
    "/join/{code}",
    "/tv/{code}",
    "/print/{what}",
)


def has_client() -> bool:
    return (CLIENT / "index.html").is_file()


def add_pages(app: FastAPI) -> None:
    async def page() -> Response:
        if not has_client():
            return PlainTextResponse(MISSING_CLIENT, 503)
        return FileResponse(CLIENT / "index.html", headers={"Cache-Control": "no-cache"})

    # Python asks Windows' registry, where an editor may have made .js plain text, which no browser runs.
    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    for path in (*_PAGES, *_SUBPAGES):
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)
    if has_client():
        app.mount("/assets", GZipMiddleware(StaticFiles(directory=CLIENT / "assets")))
