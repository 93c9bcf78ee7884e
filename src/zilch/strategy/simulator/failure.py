"""A simulated game that could not go on, with what it takes to see that again."""

from zilch.core.errors import IllegalMove, ZilchError, quoted
from zilch.core.game import Game


class BotError(ZilchError):
    """A bot failed or made an illegal move, or the bots did not get their game to end."""

    def __init__(self, reason: str, position: Game, game: int, bots: str = "", seed: str = "") -> None:
        super().__init__(reason, position, game, bots, seed)
        self._reason, self._bots = reason, bots
        self.position, self.seed = position, seed
        self.game = game
        """Its number, from 1."""

    def during(self, bots: str, seed: str) -> "BotError":
        """The same with what only the whole run knows."""
        return BotError(self._reason, self.position, self.game, bots, seed)

    def __str__(self) -> str:
        run = f" of {self._bots}, with seed {self.seed}" if self._bots else ""
        return f"{self._reason.rstrip('.')}. That was in game {self.game}{run}, at {self.position!r}."


def failure_of(error: ZilchError, bot: str, position: Game, number: int) -> BotError:
    """`bot` is the one on turn, and `number` counts from 0."""
    is_a_move = isinstance(error, IllegalMove)
    reason = f"The bot {quoted(bot)} made an illegal move, {error}" if is_a_move else str(error)
    return BotError(reason, position, number + 1)
