"""A score sheet as CSV, a line for each turn, and for each transfer to or from a side that had none."""

import csv
import io

from zilch.core.views import Sheet

_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")


def sheet_as_csv(sheet: Sheet) -> bytes:
    """With a byte-order mark, without which Excel misreads any name that is not ASCII."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["round", "side", "player", "points", "outcome", "total", "transfer"])
    for count, row in enumerate(sheet.rounds, 1):
        for name, cell in row.items():
            if not cell.is_blank:
                side, player = _as_text(name), _as_text(cell.by or "")
                outcome = "" if cell.points and not sheet.in_words else _as_text(cell.turn)
                writer.writerow([count, side, player, cell.points, outcome, cell.total, cell.transfer])
    return text.getvalue().encode("utf-8-sig")


def _as_text(text: str) -> str:
    return f"'{text}" if text.startswith(_STARTS_A_FORMULA) else text
