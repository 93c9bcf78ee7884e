"""Limits on how fast one address can start games or guess codes. A whole party may share that address."""

import asyncio
from typing import Literal

from zilch.tables.errors import NoSuchGame, TooFast
from zilch.tables.service import Tables
from zilch.tables.tokens import read_code

from .allowance import Allowance

_SECONDS_BETWEEN_GUESSES = 0.25
_LONGEST_QUEUE_SECONDS = 5


class Rates:
    def __init__(self) -> None:
        self.arrivals = Allowance(burst=200, per_second=2)
        self.reactions = Allowance(burst=5, per_second=1)
        self.forecasts = Allowance(burst=20, per_second=2)
        self.weighings = Allowance(burst=20, per_second=10)
        self.imports = Allowance(burst=100, per_second=0.2)
        self.guesses = Allowance(burst=20, per_second=0.5)
        self.slowed_guesses = Allowance(burst=1, per_second=1 / _SECONDS_BETWEEN_GUESSES)

    def take(
        self, allowance: Literal["arrivals", "imports", "forecasts"], address: str, device: str | None
    ) -> None:
        if allowance == "forecasts":
            self.forecasts.take(device or address, "Easy there! Make up your mind.")
            return
        what, counted = ("imports", self.imports) if allowance == "imports" else ("new games", self.arrivals)
        counted.take(address, f"Too many {what} from this address; wait a moment.")

    async def look_up_room(self, tables: Tables, address: str, code: str) -> str:
        """Its newest game. After many wrong codes every try queues: guessing is slow, the right one works."""
        refusal = "Too many wrong codes; check the code and try again in a moment."
        is_slowed = self.guesses.wait_for(address) > 0
        if is_slowed:
            if (queue := self.slowed_guesses.wait_for(address)) > _LONGEST_QUEUE_SECONDS:
                raise TooFast(refusal)
            self.slowed_guesses.spend(address)
            await asyncio.sleep(queue)
        else:
            # Paid in advance, or guesses sent all at once would all be let through.
            self.guesses.spend(address)
        if (game_id := await tables.store.game_in_room(read_code(code))) is None:
            raise TooFast(refusal) if is_slowed else NoSuchGame("There is no room with that code.")
        if not is_slowed:
            self.guesses.spend(address, -1)
        return game_id
