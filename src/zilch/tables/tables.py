"""Everything that a device can do at a table. The server and the terminal both go through here."""

import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from zilch.core.errors import ZilchError
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.records import Record
from zilch.core.views import Sheet
from zilch.games import positions
from zilch.storage.rows import Change, Conflict, Event
from zilch.storage.store import Store
from zilch.strategy.coach import desk
from zilch.strategy.coach.shown import Advice, Review

from . import coaching, mending, requests, seating, timekeeping
from .croupier import Croupier
from .errors import NotAllowed, Stale
from .ledger import Ledger
from .log import Log
from .seats import Caller, Player
from .showing import view_for
from .signals import Signal, heed
from .sitting import Sitting, Thrower, throw_from_seed
from .tokens import device_of, new_token
from .views import TableView

Step = Callable[[Sitting, Croupier], Sitting]

_LOOK_ONLY = "This game came from a file without its seed, so it can only be looked at."


class Tables:
    def __init__(
        self, store: Store, throw: Thrower = throw_from_seed, now: Callable[[], float] = time.time
    ) -> None:
        self.store = store
        self.ledger = Ledger(store, now)
        self.now = now
        self._throw = throw

    def known_token(self, token: str | None) -> str:
        """This token if it names a device here, and otherwise a new one."""
        if token is None or not self.store.has_device(device_of(token)):
            token = new_token()
            self.store.add_device(device_of(token), self.now())
        return token

    def create(
        self,
        game: Game,
        players: Sequence[Player],
        token: str | None = None,
        seed: str | None = None,
        **settings: object,
    ) -> tuple[str, str]:
        """Seats a game on one device, with these table settings. Returns its id and the device's token."""
        token = self.known_token(token)
        sitting = seating.at_new_table(game, players, device_of(token), seed)
        self.begin(sitting.with_table(**settings))
        return sitting.id, token

    def view(self, game_id: str, caller: Caller) -> TableView:
        return view_for(self.visit(game_id, caller), caller, self.now())

    def play(
        self,
        game_id: str,
        caller: Caller,
        seq: int,
        moves: Sequence[Move],
        entropy: str | None = None,
        sure: bool = True,
    ) -> TableView:
        return self._change(game_id, caller, self._playing(caller, seq, moves, entropy, sure))

    def play_from_memory(
        self, game_id: str, caller: Caller, seq: int, moves: Sequence[Move], entropy: str | None, sure: bool
    ) -> tuple[Sitting, Change] | None:
        """For `Ledger.swap` to store. Memory may be stale, so None leaves any refusal to `play`."""
        before = self.ledger.remembered(game_id)
        if before is None or before.seq != seq:
            return None
        try:
            after = self._timed(before, _admitted(caller, self._playing(caller, seq, moves, entropy, sure)))
        except ZilchError:
            return None
        return None if after is before else self.ledger.prepared(before, after)

    def _playing(
        self, caller: Caller, seq: int, moves: Sequence[Move], entropy: str | None, sure: bool
    ) -> Step:
        def step(sitting: Sitting, croupier: Croupier) -> Sitting:
            requests.check_seats(sitting, caller, moves)
            if seq != sitting.seq:
                requests.check_missed(sitting, self._events(sitting, after=seq), moves)
            return requests.play_request(sitting, moves, entropy, sure, croupier)

        return step

    def undo(self, game_id: str, caller: Caller, seq: int) -> TableView:
        def step(sitting: Sitting, croupier: Croupier) -> Sitting:
            if seq != sitting.seq:
                raise Stale(requests.STALE)
            if refusal := mending.undo_refusal(sitting, caller):
                raise refusal
            return mending.undoing(sitting, self._events(sitting), croupier.now)

        return self._change(game_id, caller, step)

    def correct(self, game_id: str, caller: Caller, seq: int, number: int, to: Move, sure: bool) -> TableView:
        def step(sitting: Sitting, croupier: Croupier) -> Sitting:
            if refusal := mending.correction_refusal(sitting, caller):
                raise refusal
            if seq != sitting.seq:
                raise Stale(requests.STALE)
            return mending.correcting(sitting, self._events(sitting), number, to, sure, croupier.now)

        return self._change(game_id, caller, step)

    def skip(self, game_id: str, caller: Caller) -> TableView:
        """Plays the bots' turns at once, until a person is needed."""
        return self._change(game_id, caller, lambda at, croupier: croupier.skip(at, _taking_part(at, caller)))

    def signal(
        self, game_id: str, caller: Caller, signal: Signal, only: Collection[str] | None = None
    ) -> TableView:
        """For all of the caller's seats, or `only` for some."""

        def step(sitting: Sitting, croupier: Croupier) -> Sitting:
            seats = tuple(name for name in _taking_part(sitting, caller) if only is None or name in only)
            return heed(sitting, signal, seats, croupier.now)

        return self._change(game_id, caller, step)

    def name_dice(self, game_id: str, caller: Caller, names: tuple[str, ...]) -> TableView:
        def step(sitting: Sitting, _croupier: Croupier) -> Sitting:
            _taking_part(sitting, caller)
            return sitting.with_table(dice_names=names)

        return self.change_table(game_id, caller, step)

    def advance(self, game_id: str, *, early: bool = False) -> None:
        """Does whatever is due. With `early`, a bot need not wait for people to follow."""
        self._run(game_id, lambda sitting, croupier: croupier.act(sitting, early=early))

    def restart_clocks(self, game_id: str) -> None:
        self._run(
            game_id, lambda sitting, croupier: timekeeping.afresh(sitting, croupier.now), catch_up=False
        )

    def rematch(self, game_id: str, caller: Caller, *, in_lobby: bool = False) -> TableView:
        """The view of the table's game under way, which the host starts by asking."""
        sitting = self.visit(game_id, caller)
        while sitting.id == game_id or sitting.game.result.over:
            if sitting.next_id is None:
                sitting.table.check_host(caller, "start the next game")
                with suppress(Conflict):
                    self.begin(
                        seating.rematch(sitting, in_lobby=in_lobby and sitting.table.room), follows=sitting
                    )
            sitting = self.visit(sitting.next_id or sitting.id, caller)
        return view_for(sitting, caller, self.now())

    def record(self, game_id: str, caller: Caller) -> Record:
        sitting = self.visit(game_id, caller)
        seats = sitting.table.seats_of(caller)
        game, moves = sitting.game, enumerate(self._moves(sitting), 1)
        record = game.record(game.seen_move(number, move, seats) for number, move in moves)
        return record.but(seed=sitting.revealed_seed)

    def sheet(self, game_id: str, caller: Caller) -> Sheet:
        sitting = self.visit(game_id, caller)
        return sitting.game.sheet(positions(sitting.game.record(self._moves(sitting))))

    def hint(self, game_id: str, caller: Caller) -> Advice:
        asked = self.visit(game_id, caller)
        advice = coaching.hint_for(asked, caller)

        def step(sitting: Sitting, _croupier: Croupier) -> Sitting:
            if sitting.seq != asked.seq:
                raise Stale("The game has moved on since you asked.")
            return coaching.noting_hint(sitting)

        self._run(game_id, step)
        return advice

    def review(self, game_id: str, caller: Caller) -> Review:
        if not self.visit(game_id, caller).result.over:
            raise NotAllowed("The review comes when the game is over.")
        return desk.review(self.record(game_id, caller))

    def _moves(self, sitting: Sitting) -> list[Move]:
        _check_started(sitting)
        return Log.read(self._events(sitting)).moves

    def _events(self, sitting: Sitting, after: int = 0) -> list[Event]:
        return [event for event in self.store.events(sitting.id, after) if event.seq <= sitting.seq]

    def visit(self, game_id: str, caller: Caller) -> Sitting:
        sitting = self.ledger.load(game_id)
        self.admit(sitting, caller)
        return sitting

    def admit(self, sitting: Sitting, caller: Caller) -> None:
        """Once a table has moved on, a game belongs to those who were there, whoever sits there now."""
        if not (sitting.next_id and caller.device):
            sitting.table.admit(caller)
            return
        may_watch = caller.is_owner or (caller.code and caller.code == sitting.table.code)
        if not (may_watch or self.store.history.attended(sitting.id, caller.device)):
            raise NotAllowed("This device took no part in that game.")

    def begin(self, sitting: Sitting, follows: Sitting | None = None) -> None:
        croupier = Croupier(self.now(), self._throw)
        self.ledger.add(croupier.schedule(sitting.with_clocks(moved_at=croupier.now)), follows)
        coaching.prepare(sitting)

    def _change(self, game_id: str, caller: Caller, step: Step) -> TableView:
        return view_for(self._run(game_id, _admitted(caller, step)), caller, self.now())

    def change_table(self, game_id: str, caller: Caller, step: Step) -> TableView:
        """A change to the table and not to one game, so it is made wherever the table has got to."""
        if self.visit(game_id, caller).table.look_only:
            raise NotAllowed(_LOOK_ONLY)
        return view_for(self.run_on_newest(game_id, step), caller, self.now())

    def run_on_newest(self, game_id: str, step: Step) -> Sitting:
        while True:
            sitting = self._run(game_id, lambda at, croupier: at if at.next_id else step(at, croupier))
            if sitting.next_id is None:
                return sitting
            game_id = sitting.next_id

    def _run(self, game_id: str, step: Step, *, catch_up: bool = True) -> Sitting:
        return self.ledger.change(game_id, lambda before: self._timed(before, step, catch_up=catch_up))

    def _timed(self, before: Sitting, step: Step, *, catch_up: bool = True) -> Sitting:
        croupier = Croupier(self.now(), self._throw)
        after = croupier.schedule(step(croupier.catch_up(before) if catch_up else before, croupier))
        is_same = after.game is before.game and (after.table, after.due_at) == (before.table, before.due_at)
        # Once the table has moved on, its clocks belong to the next game.
        return before if is_same or before.next_id else after


def _admitted(caller: Caller, step: Step) -> Step:
    def admitted(sitting: Sitting, croupier: Croupier) -> Sitting:
        sitting.table.admit(caller)
        _check_started(sitting)
        if sitting.table.look_only:
            raise NotAllowed(_LOOK_ONLY)
        return step(sitting, croupier)

    return admitted


def _check_started(sitting: Sitting) -> None:
    if sitting.in_lobby:
        raise Stale("The game has not started yet.")


def _taking_part(sitting: Sitting, caller: Caller) -> tuple[str, ...]:
    """The caller's seats. A host may hold none."""
    seats = tuple(name for name in sitting.table.seats_of(caller) if not sitting.table.seat(name).late)
    if not seats and not sitting.table.is_host(caller):
        raise NotAllowed("This device is only watching.")
    return seats
