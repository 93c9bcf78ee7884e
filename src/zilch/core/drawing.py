"""The parts of a notebook's pictures. They take the page's text colour, so they suit light and dark."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from .dice import spell

_ACCENT, _RULE = "#d9822b", "#8885"
_COLOURS = (_ACCENT, "#3b8fd4", "#3aa675", "#c966b0", "#999")
_LOW, _EVEN, _HIGH = (40, 110, 185), (235, 232, 225), (205, 95, 15)
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""By face, their places in a grid of three by three."""


class Html(str):
    """Markup. Any other text is escaped wherever it is drawn."""


def panel(title: str, *parts: str, notes: Iterable[str] = ()) -> Html:
    blocks = [f'<div style="margin:.5em 0;overflow-x:auto">{_markup(part)}</div>' for part in parts if part]
    blocks += [f'<div style="font-size:.9em;opacity:.8">{_markup(note)}</div>' for note in notes if note]
    # The classes keep a notebook from reading a name between dollar signs as a formula.
    return Html(
        '<div class="tex2jax_ignore mathjax_ignore" style="display:inline-block;box-sizing:border-box;'
        f'max-width:100%;padding:.7em 1em;border:1px solid {_RULE};border-radius:.6em;line-height:1.4">'
        f"<b>{_markup(title)}</b>{''.join(blocks)}</div>"
    )


def table(head: Sequence[str], rows: Sequence[Sequence[str]], words: int = 1) -> Html:
    """The first few columns are of words, and the others of figures. With no rows, there is no table."""

    def row(cells: Sequence[str], tag: str) -> str:
        style = f"padding:.2em .6em;border-bottom:1px solid {_RULE};text-align:"
        drawn = (
            f'<{tag} style="{style}{"left" if at < words else "right"}">{_markup(cell)}</{tag}>'
            for at, cell in enumerate(cells)
        )
        return f"<tr>{''.join(drawn)}</tr>" if cells else ""

    body = row(head, "th") + "".join(row(cells, "td") for cells in rows)
    style = "margin:0;border-collapse:collapse;color:inherit;font-variant-numeric:tabular-nums"
    return Html(f'<table style="{style}">{body}</table>' if rows else "")


def bar(share: float) -> Html:
    filled = f'<rect width="{100 * min(max(share, 0), 1):.1f}" height="8" fill="{_ACCENT}"/>'
    return _picture(100, 8, f"{share:.0%}", f'<rect width="100" height="8" fill="{_RULE}"/>{filled}')


def dice(faces: Sequence[int], marked: Iterable[int] = ()) -> Html:
    """Those at the marked places stand higher, with a thick edge."""
    shapes, raised = [], set(marked)
    for place, face in enumerate(faces):
        edge, width, top = (_ACCENT, 3, 2) if place in raised else ("#888", 1, 8 if raised else 2)
        pips = (
            f'<circle cx="{7 + at % 3 * 7}" cy="{7 + at // 3 * 7}" r="2.5"/>' for at in map(int, _PIPS[face])
        )
        shapes.append(
            f'<g transform="translate({2 + 34 * place} {top})" fill="#222"><rect width="28" height="28" '
            f'rx="6" fill="#fdf8ec" stroke="{edge}" stroke-width="{width}"/>{"".join(pips)}</g>'
        )
    return _picture(34 * len(faces), 38 if raised else 32, spell(faces), *shapes) if faces else Html()


def chart(label: str, lines: Mapping[str, Sequence[float]]) -> Html:
    """Chances over time. A line has a colour and a dash of its own, and its name below."""
    shapes = []
    for share in (0, 0.5, 1):
        y = 130 - 120 * share
        shapes += [f'<path d="M40 {y}h440" stroke="{_RULE}"/>', _text(35, y + 4, f"{share:.0%}", "end")]
    for place, (name, chances) in enumerate(lines.items()):
        pen = (
            f'fill="none" stroke="{_COLOURS[place % len(_COLOURS)]}" stroke-width="2" '
            f'stroke-dasharray="{("none", "5 2", "2 2")[place % 3]}"'
        )
        across, x, y = 440 / max(len(chances) - 1, 1), 40 + place % 2 * 220, 146 + place // 2 * 16
        points = " ".join(
            f"{40 + at * across:.1f},{130 - 120 * chance:.1f}" for at, chance in enumerate(chances)
        )
        shapes += [
            f'<polyline points="{points}" {pen}/><path d="M{x} {y}h20" {pen}/>',
            _text(x + 25, y + 4, name),
        ]
    return _picture(485, 140 + (len(lines) + 1) // 2 * 16, label, *shapes)


def heat_map(chances: Sequence[Sequence[float]], step: int, rows: str, columns: str) -> Html:
    """Of a square table whose rows and columns stand `step` apart. Its first row is drawn at the bottom."""
    size, last = 200 / len(chances), f"{(len(chances) - 1) * step:,}"

    def square(x: float, y: float, side: float, chance: float) -> str:
        end, way = _HIGH if chance > 0.5 else _LOW, abs(2 * chance - 1)
        colour = bytes(round(even + (far - even) * way) for even, far in zip(_EVEN, end, strict=True)).hex()
        return f'<path d="M{x:.1f} {y:.1f}h{side:.1f}v{side:.1f}h-{side:.1f}z" fill="#{colour}"/>'

    shapes = [
        square(60 + column * size, 200 - (row + 1) * size, size + 0.5, chance)
        for row, line in enumerate(chances)
        for column, chance in enumerate(line)
    ]
    for place, chance in enumerate((1, 0.75, 0.5, 0.25, 0)):
        shapes += [square(275, 18 * place, 14, chance), _text(294, 18 * place + 11, f"{chance:.0%}")]
    shapes += [_text(55, y, text, "end") for y, text in ((10, last), (104, rows), (200, "0"))]
    shapes += [_text(60, 215, "0"), _text(160, 215, columns, "middle"), _text(260, 215, last, "end")]
    return _picture(335, 220, f"Chances by {rows} and {columns}", *shapes)


def _markup(text: str) -> str:
    return text if isinstance(text, Html) else escape(text)


def _text(x: float, y: float, text: str, anchor: str = "start") -> str:
    place = f'x="{x}" y="{y}" text-anchor="{anchor}"'
    return f'<text {place} fill="currentColor" font-size="12">{escape(text)}</text>'


def _picture(width: int, height: int, label: str, *shapes: str) -> Html:
    return Html(
        f'<svg role="img" aria-label="{escape(label)}" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" style="vertical-align:middle">{"".join(shapes)}</svg>'
    )
