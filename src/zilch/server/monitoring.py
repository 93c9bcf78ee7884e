"""What an operator sees: Prometheus metrics, and logs as lines of JSON. Neither holds a token or a code."""

import functools
import json
import logging
import sys
import time
from datetime import UTC, datetime

from fastapi import FastAPI, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .services import Services

_requests_log = logging.getLogger("zilch.requests")
_METHODS = ("GET", "HEAD", "POST", "DELETE")
_SECONDS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


def add_monitoring(app: FastAPI, services: Services) -> None:
    registry, cache, sockets = CollectorRegistry(), services.tables.cache.recent, services.broadcaster
    ProcessCollector(registry=registry)
    Gauge("zilch_sockets", "Open sockets.", registry=registry).set_function(lambda: len(sockets))
    Gauge("zilch_games_in_memory", "Games in memory.", registry=registry).set_function(lambda: len(cache))
    changes = Counter("zilch_changes", "Changes to tables that this process stored.", registry=registry)
    services.tables.watchers.append(lambda _: changes.inc())
    labels = ("method", "route", "status")
    times = Histogram("zilch_request_seconds", "Time to answer.", labels, buckets=_SECONDS, registry=registry)

    @app.get("/metrics", include_in_schema=False)
    async def metrics() -> Response:
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)

    app.add_middleware(_Timed, times=times)


def start_logging(*, requests: bool) -> None:
    """A person at a terminal gets plain text, unless they ask for every request."""
    handler = logging.StreamHandler()
    if requests or not sys.stderr.isatty():
        handler.setFormatter(_JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    _requests_log.setLevel(logging.INFO if requests else logging.WARNING)


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


class _Timed:
    def __init__(self, app: ASGIApp, times: Histogram) -> None:
        self._app, self._times = app, functools.cache(times.labels)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, status = time.perf_counter(), 500

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting)
        finally:
            # The route's pattern, since a path can hold a room's code.
            route, seconds = getattr(scope.get("route"), "path", "other"), time.perf_counter() - began
            method = scope["method"] if scope["method"] in _METHODS else "other"
            self._times(method, route, status).observe(seconds)
            if _requests_log.isEnabledFor(logging.INFO):
                fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
                fields["client"] = (scope["client"] or [None])[0]
                _requests_log.info("request", extra={"fields": fields})
