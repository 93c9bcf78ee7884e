"""The table's own part in a game: it throws the dice, keeps the time and moves for the bots."""

from dataclasses import dataclass

from zilch.core.errors import IllegalMove
from zilch.core.moves import Move
from zilch.core.values import replace

from . import timekeeping
from .bot_turns import next_bot_move, wish
from .sitting import Sitting, Thrower

_MOST_MOVES_SKIPPED = 300
_SECONDS_LATE_FOR_AN_OUTAGE = 5
# A bot that means to act in a pause must do so before it ends.
_LONGEST_THOUGHT_IN_A_PAUSE = timekeeping.CHANCE_SECONDS - 1


@dataclass(frozen=True)
class Croupier:
    """At one instant."""

    now: float
    throw: Thrower

    def play(self, sitting: Sitting, move: Move) -> Sitting:
        if reason := timekeeping.refusal(sitting, move):
            raise IllegalMove(reason)
        return self._apply(sitting, move)

    def catch_up(self, sitting: Sitting) -> Sitting:
        """Follows the time. Being far behind it means that the computer was asleep or the server down."""
        if sitting.due_at is not None and self.now - sitting.due_at > _SECONDS_LATE_FOR_AN_OUTAGE:
            sitting = timekeeping.afresh(sitting, self.now).with_clocks(moved_at=sitting.clocks.moved_at)
        return self.follow(sitting)

    def follow(self, sitting: Sitting) -> Sitting:
        """Nobody waits for a bot that does not mean to act."""
        if timekeeping.is_untimed(sitting):
            return sitting
        sitting = timekeeping.follow(sitting, self.now)
        bots = [name for name in timekeeping.waiting_for(sitting) if name in sitting.table.bots]
        if idle := [name for name in bots if wish(sitting, name) is None]:
            sitting = timekeeping.follow(timekeeping.passing(sitting, idle), self.now)
        return sitting

    def act(self, sitting: Sitting, *, early: bool) -> Sitting:
        """Plays a timeout or one bot's move, if its time has come. Bots that share a pause act together."""
        deadline, deadline_at = sitting.timers.deadline, timekeeping.deadline_time(sitting)
        if deadline and deadline_at is not None and deadline_at <= self.now:
            return self._apply(sitting, deadline.move)
        move = None if sitting.clocks.paused else next_bot_move(sitting)
        if move and self._bot_time(sitting, move.by) > self.now and not early:
            return sitting
        while move:
            sitting = self._apply(sitting, move)
            if sitting.game.dice_needed(move) or not self._waits_for_bots(sitting, move.do):
                break
            move = next_bot_move(sitting)
        return sitting

    def skip(self, sitting: Sitting, hurried: tuple[str, ...]) -> Sitting:
        """Plays the bots' turns at once. Those who ask for that pass up their chances in them."""
        sitting = timekeeping.resumed(sitting, self.now)
        for _ in range(_MOST_MOVES_SKIPPED):
            if not sitting.table.bots.keys() & sitting.game.up:
                break
            sitting = self.follow(timekeeping.passing(sitting, hurried))
            if (move := next_bot_move(sitting)) is None:
                break
            sitting = self._apply(sitting, move)
        return sitting

    def schedule(self, sitting: Sitting) -> Sitting:
        """Notes when the table must next act by itself."""
        if timekeeping.is_untimed(sitting) and sitting.due_at is None and not sitting.table.bots:
            return sitting
        sitting = self.follow(sitting)
        times = [
            timekeeping.deadline_time(sitting),
            timekeeping.nap_time(sitting),
            timekeeping.chance_end(sitting),
        ]
        if not sitting.clocks.paused and (move := next_bot_move(sitting)):
            times.append(self._bot_time(sitting, move.by))
        due_at = min((time for time in times if time is not None), default=None)
        return replace(sitting, due_at=due_at and max(due_at, self.now))

    def _apply(self, sitting: Sitting, move: Move) -> Sitting:
        return self.follow(timekeeping.after_move(sitting, sitting.playing(move, self.throw), move, self.now))

    @staticmethod
    def _waits_for_bots(sitting: Sitting, to_do: str) -> bool:
        pause = sitting.timers.pause
        waits = any(name in sitting.table.bots for name in timekeeping.waiting_for(sitting))
        return waits and pause is not None and pause.do == to_do

    @staticmethod
    def _bot_time(sitting: Sitting, bot: str) -> float:
        thought = sitting.game.seconds_to_take_in()
        chance, waited_for = sitting.clocks.chance, timekeeping.waiting_for(sitting)
        if chance and set(chance.held_by) & set(waited_for):
            # A person who is picking goes first.
            return chance.until
        if waited_for:
            thought = min(thought, _LONGEST_THOUGHT_IN_A_PAUSE)
        return timekeeping.thinking_since(sitting, bot) + thought
