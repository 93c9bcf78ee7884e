"""Everything that a device can do at a table. The server and the terminal both go through here."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from zilch.core import dice
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.records import Record
from zilch.core.views import Sheet
from zilch.games import positions
from zilch.storage.store import Conflict, Store

from . import requests, seating
from .bot_turns import next_bot_move
from .errors import NotAllowed, NoToken, Stale
from .ledger import Ledger
from .seats import Caller, Player, TableState
from .sitting import Sitting, Thrower, standing_moves
from .tokens import device_of, new_token
from .views import ListedGame, TableView, seat_views, view_for

_MOST_MOVES_SKIPPED = 300


class Tables:
    def __init__(
        self, store: Store, throw: Thrower = dice.throw, now: Callable[[], float] = time.time
    ) -> None:
        self.store = store
        self.ledger = Ledger(store, now)
        self.now = now
        self._throw = throw

    def create(
        self, game: Game, players: Sequence[Player], token: str | None = None, seed: str | None = None
    ) -> tuple[str, str]:
        """Seats a game on one device. Returns its id and the device's token, a new one if need be."""
        if token is None or not self.store.has_device(device_of(token)):
            token = new_token()
            self.store.add_device(device_of(token), self.now())
        sitting = self._scheduled(seating.on_one_device(game, players, device_of(token), seed))
        self.ledger.add(sitting)
        return sitting.id, token

    def view(self, game_id: str, caller: Caller) -> TableView:
        return view_for(self._visit(game_id, caller), caller)

    def play(self, game_id: str, caller: Caller, seq: int, moves: Sequence[Move]) -> TableView:
        def step(sitting: Sitting) -> Sitting:
            requests.check_seats(sitting, caller, moves)
            if seq != sitting.seq:
                requests.check_missed(sitting, self.store.events(game_id, after=seq), moves)
            return requests.play_request(sitting, moves, self._throw)

        return self._change(game_id, caller, step)

    def undo(self, game_id: str, caller: Caller, seq: int) -> TableView:
        def step(sitting: Sitting) -> Sitting:
            if seq != sitting.seq:
                raise Stale(requests.STALE)
            if refusal := requests.undo_refusal(sitting, caller):
                raise refusal
            return sitting.undoing(self.store.events(game_id))

        return self._change(game_id, caller, step)

    def skip(self, game_id: str, caller: Caller) -> TableView:
        """Plays the bots' moves at once, until a person is needed."""

        def step(sitting: Sitting) -> Sitting:
            _check_takes_part(sitting, caller)
            for _ in range(_MOST_MOVES_SKIPPED):
                if (move := next_bot_move(sitting)) is None:
                    break
                sitting = sitting.playing(move, self._throw)
            return sitting

        return self._change(game_id, caller, step)

    def advance(self, game_id: str, *, early: bool = False) -> None:
        """Makes the table's own next move, if it is due or asked for `early`."""

        def step(sitting: Sitting) -> Sitting:
            if sitting.due_at is None or (sitting.due_at > self.now() and not early):
                return sitting
            move = next_bot_move(sitting)
            return self._scheduled(sitting.playing(move, self._throw) if move else sitting)

        self.ledger.change(game_id, step)

    def rematch(self, game_id: str, caller: Caller) -> TableView:
        """The view of the table's next game, which the first to ask starts."""
        while (ended := self._visit(game_id, caller)).next_id is None:
            _check_takes_part(ended, caller)
            with suppress(Conflict):
                self.ledger.add(self._scheduled(seating.rematch(ended)), follows=ended)
        return self.view(ended.next_id, caller)

    def record(self, game_id: str, caller: Caller) -> Record:
        sitting = self._visit(game_id, caller)
        seats = sitting.table.seats_of(caller)
        return sitting.game.record(sitting.game.seen_move(move, seats) for move in self._moves(sitting))

    def sheet(self, game_id: str, caller: Caller) -> Sheet:
        sitting = self._visit(game_id, caller)
        return sitting.game.sheet(positions(sitting.game.record(self._moves(sitting))))

    def list_games(self, caller: Caller, over: bool | None, limit: int, offset: int = 0) -> list[ListedGame]:
        if not caller.is_owner and caller.device is None:
            raise NoToken("This device has no token, so it has no games.")
        found = []
        for row in self.store.list_games(None if caller.is_owner else caller.device, over, limit, offset):
            table = TableState.model_validate(row.table_state)
            seats = seat_views(table, caller)
            found.append(
                ListedGame(id=row.id, played_at=row.played_at, room=table.room, seats=seats, **row.summary)
            )
        return found

    def _moves(self, sitting: Sitting) -> list[Move]:
        return standing_moves(self.store.events(sitting.id)[: sitting.seq])

    def _visit(self, game_id: str, caller: Caller) -> Sitting:
        sitting = self.ledger.load(game_id)
        sitting.table.admit(caller)
        return sitting

    def _change(self, game_id: str, caller: Caller, step: Callable[[Sitting], Sitting]) -> TableView:
        def admitted(before: Sitting) -> Sitting:
            before.table.admit(caller)
            after = step(before)
            return before if after is before else self._scheduled(after)

        return view_for(self.ledger.change(game_id, admitted), caller)

    def _scheduled(self, sitting: Sitting) -> Sitting:
        due_at = self.now() + sitting.game.seconds_to_take_in() if next_bot_move(sitting) else None
        return replace(sitting, due_at=due_at)


def _check_takes_part(sitting: Sitting, caller: Caller) -> None:
    if not sitting.table.is_host(caller) and not sitting.table.seats_of(caller):
        raise NotAllowed("This device is only watching.")
