"""A simulated game that could not go on, with what it takes to see that again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from zilch.core.errors import IllegalMove, ZilchError, printable, quoted
from zilch.core.game import Game


class BotError(ZilchError):
    """A bot failed or made an illegal move, or the bots did not get their game to end."""

    def __init__(self, reason: str, position: Game, game: int) -> None:
        super().__init__(reason, position, game)
        self.position = position
        self.game = game
        """Its number, from 1."""
        self.bots: tuple[str, ...] = ()
        self.seed = ""

    def __str__(self) -> str:
        run = f" of {' against '.join(self.bots)}, with seed {self.seed}" if self.bots else ""
        return printable(
            f"{self.args[0].rstrip('.')}. That was in game {self.game}{run}, at {self.position!r}."
        )


def failure_of(error: ZilchError, bot: str, position: Game, number: int) -> BotError:
    """`bot` is the one on turn, and `number` counts from 0."""
    is_a_move = isinstance(error, IllegalMove)
    reason = f"The bot {quoted(bot)} made an illegal move, {error}" if is_a_move else str(error)
    return BotError(reason, position, number + 1)


@contextmanager
def told_in_full(bots: Sequence[str], seed: str) -> Iterator[None]:
    """Adds to a failure what only the whole run knows."""
    try:
        yield
    except BotError as error:
        error.bots, error.seed = tuple(bots), seed
        raise
