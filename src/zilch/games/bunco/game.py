"""Bunco, behind the game protocol."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from zilch.core.dice import Dice, spell
from zilch.core.model import Shown
from zilch.core.moves import Move
from zilch.core.names import listed
from zilch.core.records import Record
from zilch.core.rules import RuleSet
from zilch.core.views import Card, Honour

from ..round_game import ROLL, RoundGame, RoundView
from .rules import BUNCO, ROUNDS_A_SET, BuncoRules, card_of, demonstration, points_of
from .tables import SEATS, Seats, Table, first_seating, is_far_ahead, next_seating


class BuncoTable(Shown):
    seats: Seats
    up: int
    """The seat whose turn it is."""
    roller: str | None
    """None once the table has finished the round."""
    points: tuple[int, ...]
    turns: int
    mid_turn: bool
    tiebreak: int
    dice: Dice
    thrown_at: int
    said: str
    """Empty until the round's first roll, while `dice` may still be the last of the round before."""
    far_ahead: bool
    """Of the head table, so that its bots wait."""


class BuncoCard(Shown):
    losses: int = 0
    buncos: int = 0
    last_round: str = ""


class BuncoView(RoundView):
    game: Literal["bunco"] = "bunco"
    rules: BuncoRules
    rounds: int
    target: int
    bell: bool
    tables: tuple[BuncoTable, ...]
    """The head table first."""
    cards: dict[str, BuncoCard]
    """A player's wins are their score."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Bunco(RoundGame[BuncoRules]):
    name = "bunco"
    title = "Bunco"
    player_counts = range(2, 25)
    rules_type = BuncoRules
    view_type = BuncoView
    is_simultaneous = True
    kinds = {"roll": ROLL}

    tables: tuple[Table, ...]
    cards: dict[str, BuncoCard]
    bell: bool = False
    last_bunco: tuple[str, int] | None = None

    @classmethod
    def start(cls, setup: Record) -> Self:
        return cls(
            setup=setup,
            rules=BuncoRules.read(setup.rules),
            scores=dict.fromkeys(setup.players, 0),
            tables=tuple(map(Table, first_seating(setup.players))),
            cards=dict.fromkeys(setup.players, BuncoCard()),
        )

    @classmethod
    def card(cls, rules: RuleSet) -> Card:
        return card_of(BuncoRules.read(rules))

    @classmethod
    def demonstration(cls) -> tuple[Record, tuple[str, ...]]:
        return demonstration()

    @property
    def target(self) -> int:
        return (self.round - 1) % ROUNDS_A_SET + 1

    @property
    def awaited(self) -> tuple[str, ...]:
        """In an order that lets one device play the tables turn about."""
        rolling = (table for table in self.tables if not table.done)
        return tuple(table.roller for table in sorted(rolling, key=lambda one: (not one.mid_turn, one.turns)))

    def offers(self, player: str) -> Iterable[Move]:
        return [Move(by=player, do="roll")]

    def dice_needed(self, move: Move) -> int:
        return 3 if move.do == "roll" else 0

    def bears_on(self, earlier: Move, move: Move) -> bool:
        return any(earlier.by in table.seats and move.by in table.seats for table in self.tables)

    def seconds_to_take_in(self) -> float:
        return 4 if self.just_told("round") else 1.4

    def refusal(self, move: Move) -> str | None:
        table = self._table_of(move.by)
        if table.done:
            return "Your table has finished this round, and waits for the others."
        return None if table.roller == move.by else f"At your table it is {table.roller}'s turn."

    def play(self, move: Move) -> Self:
        table, dice = self._table_of(move.by), move.dice or ()
        points, is_own = points_of(dice, self.target), table.seats[table.up] == move.by
        outcome = "Bunco!" if points == BUNCO else f"+{points}." if points else "nothing."
        said = f"{move.by} rolled {spell(dice)}{'' if is_own else ' for a ghost'}: {outcome}"
        after = table.scoring(points) if points else table.passing(self.bell)
        after = replace(after, dice=dice, thrown_at=self.moves_played, said=said)
        game = replace(self, tables=tuple(after if one is table else one for one in self.tables))
        if points == BUNCO and is_own:
            card = self.cards[move.by].but(buncos=self.cards[move.by].buncos + 1)
            game = replace(game, cards={**self.cards, move.by: card}, last_bunco=(move.by, self.round))
        return game.telling("bunco" if points == BUNCO else "roll", move.by, said)._settled()

    def without(self, leaver: str) -> Self:
        """A table of four ghosts is cleared away."""
        haunted = (
            replace(table, seats=tuple(None if name == leaver else name for name in table.seats))
            for table in self.tables
        )
        return replace(self, tables=tuple(table for table in haunted if any(table.seats)))._settled()

    def details(self, seats: Collection[str]) -> dict[str, Any]:
        tables = [
            vars(table)
            | {
                "roller": None if table.done else table.roller,
                "far_ahead": not self.bell and is_far_ahead(table, self.tables[0]),
            }
            for table in self.tables
        ]
        return {
            "rounds": self.rules.sets * ROUNDS_A_SET,
            "target": self.target,
            "bell": self.bell,
            "tables": [{field: table[field] for field in BuncoTable.model_fields} for table in tables],
            "cards": self.cards,
        }

    def honours(self) -> Iterator[Honour]:
        for title, field in (("Most Buncos", "buncos"), ("Most losses", "losses")):
            counts = {name: getattr(self.cards[name], field) for name in self.playing}
            if most := max(counts.values()):
                who = listed(name for name, count in counts.items() if count == most)
                yield Honour(title=title, who=who, text=f"{most} in all")
        if self.last_bunco:
            yield Honour(title="Last Bunco", who=self.last_bunco[0], text=f"in round {self.last_bunco[1]}")

    def _table_of(self, player: str) -> Table:
        return next(table for table in self.tables if player in table.seats)

    def _settled(self) -> Self:
        if not self.bell and max(self.tables[0].points) >= BUNCO:
            return replace(self, bell=True).telling("bell", None, "The bell! Finish your turns.")
        return self._ending_the_round() if all(table.done for table in self.tables) else self

    def _outcome(self) -> str:
        head = self.tables[0]
        winners = listed(filter(None, head.winners)) if any(head.winners) else "The ghosts"
        where = " at the head table" if len(self.tables) > 1 else ""
        return f"{winners} won {max(head.points)}–{min(head.points)}{where}."

    def _ending_the_round(self) -> Self:
        wins, notes, cards = {}, {}, dict(self.cards)
        for table in self.tables:
            for seat, name in enumerate(table.seats):
                if name:
                    wins[name] = won = int(name in table.winners)
                    points = f"{table.points[seat % 2]}–{table.points[1 - seat % 2]}"
                    notes[name] = f"{'won' if won else 'lost'} {points}"
                    cards[name] = cards[name].but(losses=cards[name].losses + 1 - won, last_round=notes[name])
        game = replace(self, cards=cards).adding(wins).noting(notes).telling("result", None, self._outcome())
        if self.round == self.rules.sets * ROUNDS_A_SET:
            merits = {name: (game.scores[name], cards[name].buncos) for name in self.playing}
            return game.won_by(name for name in merits if merits[name] == max(merits.values()))
        tables = [Table(seats, up=self.round % SEATS) for seats in next_seating(self.tables) if any(seats)]
        if len(self.tables) == 1:
            # Nobody gets up, so the roll that ended the round stays to be looked at.
            tables[0] = replace(tables[0], dice=self.tables[0].dice, thrown_at=self.tables[0].thrown_at)
        game = replace(game, round=self.round + 1, tables=tuple(tables), bell=False)
        return game.telling(
            "round", None, f"Round {game.round}: new partners, and the target is {game.target}."
        )
