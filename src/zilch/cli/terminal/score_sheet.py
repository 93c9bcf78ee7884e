"""The score sheet in the terminal."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Table as Grid
from rich.text import Text

from zilch.core.views import Sheet, SheetCell

_MENDED = "*"
_GAP = 2


def sheet_parts(sheet: Sheet, width: int) -> Iterator[RenderableType]:
    """The rounds, for as many names at a time as fit the width, and then the lines that stand under them."""
    mended = {(note.round, note.name) for note in sheet.corrections}
    columns = {
        name: [
            _written(row.get(name), (number, name) in mended) for number, row in enumerate(sheet.rounds, 1)
        ]
        for name in sheet.names
    }
    widest = max(text.cell_len for name, cells in columns.items() for text in (Text(name), *cells))
    abreast = max(1, (width - len("Round") - _GAP) // (widest + _GAP))
    for first in range(0, len(sheet.names), abreast):
        names = sheet.names[first : first + abreast]
        grid = Grid("Round", box=None, header_style="bold")
        for name in names:
            grid.add_column(Text(name), justify="right", overflow="fold")
        for number, cells in enumerate(zip(*(columns[name] for name in names), strict=True), 1):
            grid.add_row(str(number), *cells)
        yield grid
    if sheet.legend:
        yield sheet.legend
    yield from (f"{honour.title}: {honour.who}, {honour.text}" for honour in sheet.honours)
    yield from (f"{_MENDED} {note.text}" for note in sheet.corrections)


def _written(cell: SheetCell | None, is_mended: bool) -> Text:
    if cell is None or cell.is_blank:
        return Text()
    transfer = f" ({cell.transfer:+,})" if cell.transfer else ""
    return Text.assemble((f"{cell.turn}{_MENDED * is_mended}{transfer}".strip(), "dim"), f" {cell.total:>6,}")
