"""What a bot's choices give away, as the coach's review judges them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from zilch.core.records import Record
from zilch.games import positions
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.views.view import ZilchView

from ..bots.own import Bot
from ..coach.judging import Moment, harms_by_side, verdicts_on
from ..coach.review_shown import Decision
from ..coach.weighing import NO_DIFFERENCE, weigh
from ..simulator.on_engine import play_games
from ..solver.background import fully_solved
from ..solver.solution import Solution
from ..teacher.habits import kind_of

_NO_KIND = "made another mistake"


@dataclass
class Losses:
    """One bot's mistakes, by kind."""

    times: Counter[str] = field(default_factory=Counter)
    costs: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Losses") -> None:
        self.times.update(other.times)
        self.costs.update(other.costs)


def losses_in_game(rules: Rules, bots: tuple[Bot, ...], seed: int, number: int) -> list[Losses]:
    """Plays it, with the first bot starting."""
    records: list[Record] = []
    play_games(rules, bots, seed, False, number, 1, records)
    losses = {player: Losses() for player in records[0].players}
    for decision in decisions_in(fully_solved(rules), records[0]):
        if decision.cost > NO_DIFFERENCE:
            kind = kind_of(decision) or _NO_KIND
            losses[decision.by].times.update([kind])
            losses[decision.by].costs.update({kind: decision.cost})
    return list(losses.values())


def decisions_in(solution: Solution, record: Record) -> Iterator[Decision]:
    """A review's, without its chart. That spares weighing a forced move, or weighing again after a keep."""
    kept: Moment | None = None
    for game, move in zip(positions(record), record.moves, strict=False):
        view = game.view(record.players)
        assert isinstance(view, ZilchView)
        if kept and view.roll and view.roll.status == "kept":
            dice = view.kept[-1].dice
            ways = [way for way in kept.ways if way.choice.keep and way.choice.keep.dice == dice]
            moment = Moment(view, [replace(way, choice=view.choices[0]) for way in ways], {}, {})
        elif move.do != "keep" and len(view.legal) == 1:
            kept = None
            continue
        else:
            kept, ways = None, weigh(solution, view, every_call=True)
            moment = Moment(view, ways, harms_by_side(solution, view, ways[0].win), {})
        for verdict in list(verdicts_on(solution, move, moment, kept)):
            kept = moment if move.do == "keep" else None
            if verdict.decision:
                yield verdict.decision
