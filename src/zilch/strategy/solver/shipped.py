"""Solutions as files, for where no duel can be solved because nothing can be compiled."""

import io
from dataclasses import dataclass, replace
from inspect import signature
from typing import Any, Self

import numpy as np

from zilch.games.zilch.rule_set import Rules

from .contest import table_of
from .endgame import Endgame
from .menus import Menus
from .points import PointsPlay
from .solution import Duel, Leads, Solution
from .standings import Standings, filled_in, grid_of, solved_rows
from .turn import Turns


class DamagedFile(Exception):
    """It is cut off, or was never a solution."""


@dataclass(frozen=True)
class Tables:
    """All that is slow to work out uncompiled."""

    duel: Duel
    points: PointsPlay
    leads: Leads

    @classmethod
    def of(cls, solution: Solution) -> Self:
        """What piggybacks are worth is too much to ship."""
        duel = solution.duel
        if duel.turns.unit != solution.turns.unit:
            raise ValueError(f"{solution.rules.changes()} can be solved only in a coarser unit.")
        is_whole = duel.is_whole and not solution.rules.piggyback
        duel = replace(duel, table=table_of(duel.standings, duel.table.wins), is_whole=is_whole)
        return cls(duel, solution.points, solution.leads)

    def write(self) -> bytes:
        duel = self.duel
        rows = solved_rows(duel.standings, grid_of(duel.standings, duel.stride))
        parts = {**vars(duel.turns), **duel.turns.menus._asdict(), **vars(self.points)}
        parts |= {**duel.standings._asdict(), **duel.endgame._asdict(), "stride": duel.stride}
        parts |= {"wins": duel.table.wins[:, rows][:, :, rows], "is_whole": duel.is_whole}
        parts |= {"leads": self.leads.wins, "lead_unit": self.leads.unit}
        del parts["menus"]
        # Its plans are mostly alike, and side by side they compress.
        parts["edge"] = np.asfortranarray(self.points.edge)
        file = io.BytesIO()
        np.savez_compressed(file, **parts)
        return file.getvalue()

    @classmethod
    def read(cls, content: bytes) -> Self:
        def made(kind: Any) -> Any:
            return kind(**{name: parts[name] for name in signature(kind).parameters})

        try:
            with np.load(io.BytesIO(content)) as file:
                parts = {name: part if part.ndim else part.item() for name, part in file.items()}
            parts["menus"], standings, wins = made(Menus), made(Standings), parts["wins"]
            for axis in (1, 2):
                wins = filled_in(standings, grid_of(standings, parts["stride"]), wins, axis)
            table = table_of(standings, np.ascontiguousarray(wins))
            duel = Duel(made(Turns), made(Endgame), standings, table, parts["is_whole"], parts["stride"])
            return cls(duel, made(PointsPlay), Leads(parts["leads"], parts["lead_unit"]))
        # NumPy, zipfile and zlib each have their own errors for it.
        except Exception as error:
            raise DamagedFile from error


class Shipped(Solution):
    """A solution from the tables of rules that cover these."""

    def __init__(self, rules: Rules, tables: Tables) -> None:
        super().__init__(rules)
        self.turns, self.duel, self.points, self.leads = (
            tables.duel.turns,
            tables.duel,
            tables.points,
            tables.leads,
        )

    @property
    def doubt(self) -> str:
        return self._left_out or ("" if self.duel.is_whole else "the exact ones are too many for a phone")
