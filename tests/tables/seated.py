"""Tables with no server around them, and a game at one."""

import asyncio
from contextlib import nullcontext

from zilch import Move
from zilch.tables.arrivals import Arrival
from zilch.tables.commands.automatic import Advance
from zilch.tables.commands.correct import Correct
from zilch.tables.commands.play import Play, Skip
from zilch.tables.commands.rematch import Rematch
from zilch.tables.commands.setup import NewGame
from zilch.tables.commands.signal import Signal
from zilch.tables.commands.undo import Undo
from zilch.tables.reports import Reports
from zilch.tables.state.seats import NOBODY, Caller
from zilch.tables.tokens import device_of
from zilch.tables.views.table_view import typed_view_of

from ..rigging import move, moves, players_from

run = asyncio.run


class Alarms:
    """A waker that only notes the times."""

    def __init__(self):
        self.times = {}

    def wake_at(self, game_id, time):
        self.times[game_id] = time


class AtOnce:
    """A worker that does each job on the spot, solves nothing, and notes what it was charged and asked."""

    def __init__(self):
        self.charged, self.solves = [], []

    def charge(self, payer, moves):
        self.charged.append(moves)

    def turn(self, payer, moves):
        return nullcontext()

    async def run(self, job):
        return job()

    def solve(self, payer, rules):
        self.solves.append((payer, rules.target))


class Seated:
    """A game on one device. A player is a name, or `name:bot`."""

    def __init__(self, tables, players=("A", "B"), seed=None, real_dice=False, game="zilch", **rules):
        asked = NewGame(game=game, rules=rules, players=players_from(players), real_dice=real_dice)
        seated = run(Arrival(tables, None, "payer").new_game(asked, seed))
        self.tables, self.id, self.caller = tables, seated.id, Caller(device_of(seated.token), payer="payer")

    @property
    def view(self):
        return self._view_of(run(self.tables.visit(self.id, self.caller)))

    @property
    def stored(self):
        """The table, without counting as a look at it."""
        return run(self.tables.cache.current(self.id))

    @property
    def record(self):
        return run(Reports(self.tables).record(self.id, self.caller))

    @property
    def sheet(self):
        return run(Reports(self.tables).sheet(self.id, self.caller))

    def send(self, command):
        return self._view_of(run(self.tables.change(self.id, self.caller, command)))

    def play(self, script, seq=None):
        return self.send(Play(seq=self.view.seq if seq is None else seq, moves=moves(script)))

    def signal(self, signal):
        return self.send(Signal(do=signal))

    def skip(self):
        return self.send(Skip())

    def rematch(self):
        return self.send(Rematch(after=self.id))

    def correct(self, number, to, **more):
        return self.send(Correct(seq=self.view.seq, move=number, to=Move.read(move(to)), **more))

    def undo(self):
        return self.send(Undo(seq=self.view.seq))

    def advance(self):
        run(self.tables.change(self.id, NOBODY, Advance()))

    def let_pass(self, seconds):
        """Lets the time pass unwatched, with the table acting whenever it is due."""
        clock = self.tables.now
        end = clock.time + seconds
        for _ in range(10_000):
            if (due := self.stored.due_at) is None or due > end:
                clock.time = end
                return
            clock.time = due
            self.advance()
        raise AssertionError("The table is always due.")

    def wait(self, seconds):
        self.let_pass(seconds)
        return self.view

    def _view_of(self, table):
        return typed_view_of(table, self.caller, self.tables.now())
