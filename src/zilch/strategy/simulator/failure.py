"""A simulated game that could not go on, with what it takes to see that again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from zilch.core.errors import IllegalMove, ZilchError, printable, quoted
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.games.zilch import legality
from zilch.games.zilch.game import Zilch
from zilch.games.zilch.play.state import State

NEVER_ENDS = "A game had not ended after {:,} {}; under these rules these bots get nowhere."
MOST_ROLLS = 30_000

# There are no clocks here, and a game of timeouts would never end.
_BARRED = {"timeout", *(do for do, action in legality.ACTIONS.items() if not action.listed)}


class BotError(ZilchError):
    """A bot failed or made an illegal move, or the bots did not get their game to end."""

    def __init__(self, reason: str, position: Game, game: int) -> None:
        super().__init__(reason, position, game)
        self.position = position
        self.game = game
        """Its number, from 1."""
        self.bots: tuple[str, ...] = ()
        self.seed, self.swap = "", False

    def __str__(self) -> str:
        run = f" of {' against '.join(self.bots)}, with seed {self.seed}" if self.bots else ""
        run += " and the seats rotating (swap)" if self.swap else ""
        return printable(
            f"{self.args[0].rstrip('.')}. That was in game {self.game}{run}, at {self.position!r}."
        )


def check_is_own(player: str, move: Move) -> None:
    """Refuses what the engine would take, and a bot may not do."""
    if move.by != player or move.do in _BARRED or (move.dice and move.do in legality.THROWS):
        raise IllegalMove(f"{move!r}: It is not among its legal ones.")


def check_move(state: State, move: Move) -> None:
    check_is_own(state.player, move)
    try:
        legality.check(state, Zilch.action_of(move), move)
    except ZilchError as error:
        raise IllegalMove(f"{move!r}: {error}") from None


def failure_of(error: ZilchError, bot: str, position: Game, number: int) -> BotError:
    """`bot` is the one on turn, and `number` counts from 0."""
    is_a_move = isinstance(error, IllegalMove)
    reason = f"The bot {quoted(bot)} made an illegal move, {error}" if is_a_move else str(error)
    return BotError(reason, position, number + 1)


@contextmanager
def told_in_full(bots: Sequence[str], seed: str, *, swap: bool = False) -> Iterator[None]:
    """Adds to a failure what only the whole run knows."""
    try:
        yield
    except BotError as error:
        error.bots, error.seed, error.swap = tuple(bots), seed, swap
        raise
