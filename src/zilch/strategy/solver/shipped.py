"""Solutions as files, for where no duel can be solved because nothing can be compiled."""

import io
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Self

import numpy as np

from zilch.games.zilch.rule_set import Rules

from .endgame import endgame_of
from .menus import Menus, Singles
from .points import PointsPlay
from .solution import Duel, Leads, Solution
from .turn import Turns


class DamagedFile(Exception):
    """It is cut off, or was never a solution."""


@dataclass(frozen=True)
class Tables:
    """All that is slow to work out uncompiled."""

    turns: Turns
    points: PointsPlay
    wins: Singles
    leads: Leads

    @classmethod
    def of(cls, solution: Solution) -> Self:
        if not solution.duel.is_whole:
            raise ValueError(f"{solution.rules.changes()} cannot be solved exactly.")
        return cls(solution.turns, solution.points, solution.duel.wins, solution.leads)

    def write(self) -> bytes:
        parts = {**vars(self.turns), **self.turns.menus._asdict(), **vars(self.points), "wins": self.wins}
        parts |= {"leads": self.leads.wins, "lead_unit": self.leads.unit}
        del parts["menus"]
        # Its plans are mostly alike, and side by side they compress.
        parts["edge"] = np.asfortranarray(self.points.edge)
        file = io.BytesIO()
        np.savez_compressed(file, **parts)
        return file.getvalue()

    @classmethod
    def read(cls, content: bytes) -> Self:
        def those_of(kind: Any) -> dict[str, Any]:
            return {field.name: parts[field.name] for field in fields(kind)}

        try:
            with np.load(io.BytesIO(content)) as file:
                parts = {name: part if part.ndim else part.item() for name, part in file.items()}
            parts["menus"] = Menus(*(parts[name] for name in Menus._fields))
            leads = Leads(parts["leads"], parts["lead_unit"])
            return cls(Turns(**those_of(Turns)), PointsPlay(**those_of(PointsPlay)), parts["wins"], leads)
        # NumPy, zipfile and zlib each have their own errors for it.
        except Exception as error:
            raise DamagedFile from error


class Shipped(Solution):
    """A solution from the tables of rules that cover these."""

    def __init__(self, rules: Rules, tables: Tables) -> None:
        super().__init__(rules)
        self._tables = tables

    @cached_property
    def turns(self) -> Turns:
        return self._tables.turns

    @cached_property
    def points(self) -> PointsPlay:
        return self._tables.points

    @cached_property
    def leads(self) -> Leads:
        return self._tables.leads

    @cached_property
    def duel(self) -> Duel:
        end = endgame_of(self.rules, self.turns)
        return Duel(self.turns, end, self._wins_to(end.target), is_whole=True)

    def _wins_to(self, target: int) -> Singles:
        return self._tables.wins[:, -target:, -target:].copy()
