"""The FastAPI application."""

import time
from collections.abc import Callable, Collection
from typing import Any

from fastapi import FastAPI

from zilch.storage.store import SqlStore
from zilch.tables.ports import Clock
from zilch.tables.state.table import Thrower, throw_from_seed

from .guards.callers import SCHEMES
from .guards.headers import SecurityHeaders
from .guards.origins import SameSiteOnly
from .guards.sizes import SizeLimit
from .monitoring import add_monitoring
from .pages import add_pages
from .refusals import REFUSALS, add_refusals
from .routes import credentials, serving, status
from .services import Services


class App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        description["components"]["securitySchemes"] = SCHEMES
        return {**description, "security": [{}, *({name: []} for name in SCHEMES)]}


def create_app(
    store: SqlStore,
    key: str,
    network_urls: Callable[[], list[str]] = list,
    names: Collection[str] = (),
    now: Clock = time.time,
    throw: Thrower = throw_from_seed,
) -> FastAPI:
    """The server, which other devices reach at `network_urls`, or under one of its public `names`."""
    app = routes()
    services = app.state.services = Services(store, key, network_urls, now, throw)
    app.add_api_websocket_route("/api/games/{id}/live", services.sockets.serve)
    app.add_middleware(SizeLimit)
    app.add_middleware(SameSiteOnly, names)
    app.add_middleware(SecurityHeaders)
    add_monitoring(app, services)
    return app


def routes() -> FastAPI:
    """The application without tables behind it, which is enough for its OpenAPI description."""
    app = App(
        title="Zilch",
        version="1",
        lifespan=lambda app: app.state.services.running(),
        # The stock documentation pages load their scripts from the internet.
        docs_url=None,
        redoc_url=None,
        # Its traces would hold paths, and so the codes of rooms.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        responses=REFUSALS,
    )
    add_refusals(app)
    for module in (serving, credentials, status):
        # `include_router` would build them all again, and hold up the first request for half a second.
        app.router.routes += module.router.routes
    add_pages(app)
    return app
