"""A score sheet as CSV, a line for each turn."""

import csv
import io

from .views import Sheet

_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")


def sheet_as_csv(sheet: Sheet) -> bytes:
    """With a byte-order mark, without which Excel misreads any name that is not ASCII."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["round", "side", "player", "points", "outcome", "total"])
    for count, row in enumerate(sheet.rounds, 1):
        for name, cell in row.items():
            outcome = "" if cell.points else cell.turn
            writer.writerow(
                [count, _as_text(name), _as_text(cell.by or ""), cell.points, _as_text(outcome), cell.total]
            )
    return text.getvalue().encode("utf-8-sig")


def _as_text(text: str) -> str:
    return f"'{text}" if text.startswith(_STARTS_A_FORMULA) else text
