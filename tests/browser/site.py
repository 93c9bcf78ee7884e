"""Each edition as its tests see it: with loaded dice, and a clock that stands still unless `runs` is set."""

import threading
import time
from contextlib import ExitStack

from zilch.server.app import create_app
from zilch.tables.arrivals import Arrival
from zilch.tables.commands.automatic import Advance
from zilch.tables.commands.setup import NewGame
from zilch.tables.state.seats import NOBODY, OWNER, Caller
from zilch.tables.views.table_view import typed_view_of

from ..processes import serving
from .screen import HOST, KEY


class Site:
    """Its `tables` are those that the page sees, and `wait` runs their coroutines."""

    is_pocket = False

    def __init__(self, dice, clock):
        self.runs = False
        self.dice = dice
        self.clock = clock
        self._running = ExitStack()
        self._last_look = time.monotonic()
        self._lock = threading.Lock()

    def now(self):
        with self._lock:
            passed, self._last_look = time.monotonic() - self._last_look, time.monotonic()
            self.clock.time += passed * self.runs
            return self.clock.time

    def stop(self):
        self._running.close()

    def admit(self, context):
        pass

    def use_storage_of(self, context):
        pass

    def let_pass(self, seconds):
        with self._lock:
            self.clock.time += seconds
        for game_id in self.wait(self.tables.store.due_games(self.now())):
            self.wait(self.tables.change(game_id, NOBODY, Advance()))

    def create(self, **game):
        return self.wait(Arrival(self.tables, None).new_game(NewGame(**game)))

    def as_host(self, game_id, command):
        host = Caller(self.wait(self.tables.cache.current(game_id)).seating.host)
        self.wait(self.tables.change(game_id, host, command))

    def view(self, game_id):
        return typed_view_of(self.wait(self.tables.visit(game_id, OWNER)), OWNER, self.now())


class ServerSite(Site):
    """A server in this process."""

    def __init__(self, store, dice, clock):
        super().__init__(dice, clock)
        self._store = store

    def start(self, port=0):
        app = create_app(self._store, KEY, now=self.now, throw=self.dice.at_table)
        self.port = self._running.enter_context(serving(app, port))
        self.tables, self.wait = app.state.services.tables, app.state.wait
        self.url = f"http://{HOST}:{self.port}"

    def address(self, path):
        return self.url + path

    def open_room(self, names, **game):
        seated = self.create(room=True, players=[{"name": name} for name in names], **game)
        return seated.id, seated.token, seated.code
