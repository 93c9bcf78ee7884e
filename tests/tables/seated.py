from zilch import Move
from zilch.tables.seating import new_game
from zilch.tables.seats import Caller
from zilch.tables.tokens import device_of

from ..rigging import move, moves, players_from


class Seated:
    """A game on one device. A player is a name, or `name:bot`."""

    def __init__(self, tables, players=("A", "B"), seed=None, real_dice=False, game="zilch", **rules):
        seats = players_from(players)
        self.tables = tables
        self.id, token = tables.create(new_game(game, rules, seats, (), real_dice), seats, seed=seed)
        self.caller = Caller(device_of(token))

    @property
    def view(self):
        return self.tables.view(self.id, self.caller)

    def play(self, script, seq=None):
        seq = self.view.seq if seq is None else seq
        return self.tables.play(self.id, self.caller, seq, [Move.read(one) for one in moves(script)])

    def signal(self, signal):
        return self.tables.signal(self.id, self.caller, signal)

    def wait(self, seconds):
        """Lets the time pass, with the table acting whenever it is due."""
        clock = self.tables.now
        end = clock.time + seconds
        while (due := self.tables.ledger.load(self.id).due_at) is not None and due <= end:
            clock.time = due
            self.tables.advance(self.id)
        clock.time = end
        return self.view

    def correct(self, number, to, sure=False):
        return self.tables.correct(self.id, self.caller, self.view.seq, number, Move.read(move(to)), sure)

    def undo(self):
        return self.tables.undo(self.id, self.caller, self.view.seq)
