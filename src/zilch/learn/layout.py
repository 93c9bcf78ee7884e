"""The numbers that an agent sees and answers with. The same rules and number of players give the same."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import index
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from zilch.core.dice import FACES
from zilch.core.errors import IllegalMove, quoted
from zilch.core.moves import Move
from zilch.games.zilch.play.action import ZilchAction
from zilch.games.zilch.play.turn import ZILCHES_FOR_PENALTY
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.odds import rolls
from zilch.games.zilch.rules.scoring import scoring_of
from zilch.games.zilch.views.view import SideView, ZilchView
from zilch.strategy.solver.hands import hands_of

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]
Options = dict[int, Move | None]
"""By action, its move. A pass has none."""

ROLL, BANK, PASS, FIRST_KEEP = range(4)
POINTS = 1000
"""So many count as 1 in an observation."""

_ANY_POINTS = float(np.finfo(np.float32).max)


class Layout:
    def __init__(self, rules: Rules, players: int) -> None:
        self._rules, self._players, self._scoring = rules, players, scoring_of(rules)
        self._keeps = max(
            len(self._scoring.keeps(roll, hand.open_set))
            for hand in hands_of(rules.but(instant_win=()))
            for roll in rolls(hand.dice)
        )
        keeps = (f"keep {place}" for place in range(self._keeps))
        self.actions = ("roll", "bank", "pass", *keeps, *self._house_actions())
        self.fields: dict[str, slice] = {}
        self._highs: list[float] = []
        for name, size, high in self._fields():
            self.fields[name] = slice(len(self._highs), len(self._highs) + size)
            self._highs += [high] * size

    def observation_space(self) -> Box:
        high = np.array(self._highs, np.float32)
        return Box(np.where(high == _ANY_POINTS, -high, 0), high)

    def options(self, view: ZilchView, player: str) -> Options:
        """From that player's view. Nobody naps or runs out of time."""
        keeps = [choice.keep for choice in view.choices]
        options: Options = {} if player == view.turn else {PASS: None}
        for move in view.legal:
            if move.do == "keep":
                options[FIRST_KEEP + keeps.index(move)] = move
            elif (name := f"{move.do} {move.face or move.combo or ''}".strip()) in self.actions:
                options[self.actions.index(name)] = move
        return options

    def mask(self, options: Options) -> Mask:
        mask = np.zeros(len(self.actions), np.int8)
        mask[list(options)] = 1
        return mask

    def move_for(self, action: Any, options: Options, who: str) -> Move | None:
        try:
            return options[index(action)]
        except (TypeError, KeyError):
            raise self.refusal(action, sorted(options), who) from None

    def refusal(self, action: Any, legal: Sequence[int], who: str) -> IllegalMove:
        def named(number: int) -> str:
            return f"{number} ({self.actions[number]})" if 0 <= number < len(self.actions) else str(number)

        given = named(int(action)) if isinstance(action, int | np.integer) else quoted(repr(action))
        return IllegalMove(
            f"The action {given} is not legal for {who} now; the mask allows {', '.join(map(named, legal))}."
        )

    def observation(self, view: ZilchView, player: str) -> Observation:
        seat = next(seat for seat, side in enumerate(view.sides) if player in side.players)
        sides = view.sides[seat:] + view.sides[:seat]
        seen: dict[str, Sequence[float]] = {
            "scores": [side.score / POINTS for side in sides],
            "opened": [side.opened for side in sides],
            "zilches": [side.zilches for side in sides],
            "seat": [seat],
        }
        if not view.over:
            seen |= _of_the_turn(view, sides) | self._of_the_house(view, sides)
        numbers = np.zeros(len(self._highs), np.float32)
        for name, values in seen.items():
            numbers[self.fields[name]][: len(values)] = values
        return numbers

    def _house_actions(self) -> Iterator[str]:
        for rule in self._rules.twists:
            if isinstance(rule, ZilchAction):
                kinds = FACES if "face" in rule.needs else self._scoring.combos if rule.needs else [""]
                yield from (f"{rule.do} {kind}".strip() for kind in kinds)

    def _fields(self) -> Iterator[tuple[str, int, float]]:
        """Each one's name, size and highest value."""
        rules, players, keeps = self._rules, self._players, self._keeps
        yield from [
            ("scores", players, _ANY_POINTS),
            ("opened", players, 1),
            ("zilches", players, ZILCHES_FOR_PENALTY - 1),
            ("seat", 1, players),
            ("on_turn", players, 1),
            ("stake", 1, _ANY_POINTS),
            ("dice", 1, rules.dice),
            ("faces", len(FACES), rules.dice),
            ("keep_points", keeps, _ANY_POINTS),
            ("keep_dice_left", keeps, rules.dice),
            ("open_set", 2, max(FACES)),
            ("least_bank", 1, _ANY_POINTS),
            ("last_turns", 1, players),
            ("to_lead", 1, _ANY_POINTS),
            ("rounds_left", 1, max(rules.rounds, 1)),
        ]
        of_the_house = {
            "steal": (keeps, _ANY_POINTS),
            "double_down": (1, 1),
            "piggyback": (2, _ANY_POINTS),
            "sniper": (len(self._scoring.combos), 1),
            "sabotage": (players, 1),
            "bet": (players, 1),
        }
        yield from ((rule.key, *of_the_house[rule.key]) for rule in rules.twists if rule.key in of_the_house)

    def _of_the_house(self, view: ZilchView, sides: Sequence[SideView]) -> dict[str, Sequence[float]]:
        seen: dict[str, Sequence[float]] = {}
        for rule in view.house:
            match rule.key:
                case "steal":
                    seen[rule.key] = [choice.gains / POINTS for choice in view.choices]
                case "double_down":
                    seen[rule.key] = [view.terms.bank_counts > 1]
                case "piggyback" if rule.offers:
                    seen[rule.key] = [rule.offers[0].points / POINTS, rule.offers[0].hand]
                case "sniper":
                    seen[rule.key] = [name == rule.declared for name in self._scoring.combos]
                case "sabotage" | "bet":
                    seen[rule.key] = [side.name in rule.used_by for side in sides]
        return seen


layout_of = lru_cache(maxsize=16)(Layout)


def _of_the_turn(view: ZilchView, sides: Sequence[SideView]) -> dict[str, Sequence[float]]:
    keeps, terms = [choice for choice in view.choices if choice.keep], view.terms
    faces = [die.face for die in view.roll.dice] if keeps and view.roll else []
    return {
        "on_turn": [view.turn in side.players for side in sides],
        "stake": [view.stake / POINTS],
        "dice": [len(faces) or view.choices[0].dice_left],
        "faces": [faces.count(face) for face in FACES],
        "keep_points": [keep.points / POINTS for keep in keeps],
        "keep_dice_left": [keep.dice_left for keep in keeps],
        "open_set": [view.open_set[0], len(view.open_set)] if view.open_set else [],
        "least_bank": [terms.least_bank / POINTS],
        "last_turns": [] if terms.to_lead is None else [terms.still_to_play + 1],
        "to_lead": [(terms.to_lead or 0) / POINTS],
        "rounds_left": [max(view.rules.rounds - view.round + 1, 0)],
    }
