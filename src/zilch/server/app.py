"""The FastAPI application."""

from collections.abc import Callable, Collection

from fastapi import FastAPI, Request
from fastapi.responses import PlainTextResponse
from starlette.types import ASGIApp

from zilch.tables.tables import Tables

from . import coach_routes, game_routes, history_routes, live, menu_routes, room_routes, rule_set_routes
from .express import ExpressMoves
from .headers import SecurityHeaders
from .housekeeping import keeping_house
from .identity import proof
from .monitoring import add_monitoring
from .origins import SameSiteOnly
from .pages import add_pages
from .presence import Presence
from .rates import Rates
from .refusals import REFUSALS, add_refusals


class App(FastAPI):
    surround: Callable[[ASGIApp], ASGIApp] | None = None
    """Goes outside FastAPI's own middleware, which a move then skips, and whose 500s then get our headers."""

    def build_middleware_stack(self) -> ASGIApp:
        stack = super().build_middleware_stack()
        return self.surround(stack) if self.surround else stack


def create_app(
    tables: Tables, key: str, network_urls: Callable[[], list[str]] = list, names: Collection[str] = ()
) -> FastAPI:
    """Other devices reach this server at `network_urls`, or under one of its public `names`."""
    app = routes()
    app.state.tables = tables
    app.state.key = key
    app.state.rates = Rates()
    app.state.presence = Presence(tables)
    app.state.network_urls = network_urls
    timed = add_monitoring(app)
    app.surround = lambda inner: timed(SecurityHeaders(SameSiteOnly(ExpressMoves(inner), names)))
    return app


def routes() -> App:
    """The application without tables behind it, which is enough for its OpenAPI description."""
    app = App(
        title="Zilch",
        version="1",
        lifespan=keeping_house,
        # The stock documentation pages load their scripts from the internet.
        docs_url=None,
        redoc_url=None,
        # Its traces would hold paths, and so the codes of rooms.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        responses=REFUSALS,
    )
    add_refusals(app)
    for router in (
        game_routes.router,
        room_routes.router,
        history_routes.router,
        coach_routes.router,
        menu_routes.router,
        rule_set_routes.router,
        live.router,
    ):
        # `include_router` would build them all again, and hold up the first request for half a second.
        app.router.routes += router.routes

    @app.get("/healthz")
    def health(request: Request) -> dict[str, str]:
        """503 while the database does not answer."""
        request.app.state.tables.store.check()
        return {"status": "ok"}

    @app.get("/api/addresses")
    def addresses(request: Request) -> list[str]:
        """For links that are made on this computer and opened on another."""
        return list(request.app.state.network_urls())

    @app.get("/api/identity", include_in_schema=False)
    async def identity(request: Request, challenge: str) -> PlainTextResponse:
        state = request.app.state
        return PlainTextResponse(proof(state.key, str(state.tables.store.url), challenge))

    add_pages(app)
    return app
