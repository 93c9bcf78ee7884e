"""Lines in and out. Nothing that is printed is read as markup, so names stay text."""

import select
import sys
import time
from collections.abc import Sequence

from rich.console import Console, RenderableType
from rich.text import Text

from zilch.core.errors import printable

_PIPS = {1: "    o    ", 2: "o       o", 3: "o   o   o", 4: "o o   o o", 5: "o o o o o", 6: "o oo oo o"}


class Terminal:
    def __init__(self) -> None:
        self._console = Console(markup=False, emoji=False, highlight=False)
        self.is_live = sys.stdin.isatty() and sys.stdout.isatty()

    @property
    def width(self) -> int:
        return self._console.width

    def say(self, what: RenderableType = "", style: str | None = None) -> None:
        self._console.print(what, style=style, soft_wrap=isinstance(what, str | Text) and not self.is_live)

    def clear(self) -> None:
        """What has scrolled away too, where the terminal allows it."""
        if self.is_live:
            self._console.clear()
            print("\x1b[3J", end="", flush=True)

    def ask(self, prompt: str) -> str:
        """Raises EOFError at the end of the input."""
        answer = input(prompt).lstrip("\ufeff").strip()
        if not sys.stdin.isatty():
            self.say(printable(answer))
        return answer

    def ask_within(self, prompt: str, seconds: float | None) -> str | None:
        """None if the time ran out first. Piped input has all the time it needs."""
        if seconds is None or not self.is_live:
            return self.ask(prompt)
        print(prompt, end="", flush=True)
        if _is_typed_within(max(0, seconds)):
            return self.ask("")
        self.say()
        return None

    def listen(self, seconds: float) -> str | None:
        """The line that is typed meanwhile, if any. Piped play does not wait."""
        return self.ask("") if self.is_live and _is_typed_within(seconds) else None

    def drop_late_typing(self) -> None:
        """What was typed for a turn that has just timed out must not play the next one."""
        time.sleep(1.5)
        if sys.platform != "win32":
            import termios

            termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def draw_dice(self, dice: Sequence[tuple[int, str, str]]) -> None:
        """Each die is a face, a style, and a word to stand under it."""
        fancy = self._console.encoding.startswith("utf")
        top, side, bottom, pip = (
            ("╭───────╮", "│", "╰───────╯", "●") if fancy else ("+-------+", "|", "+-------+", "o")
        )
        rows = [Text() for _ in range(6)]
        for face, style, caption in dice:
            pips = _PIPS[face].replace("o", pip)
            middle = [f"{side} {' '.join(pips[start : start + 3])} {side}" for start in (0, 3, 6)]
            for row, part in zip(rows, [top, *middle, bottom, caption.center(9)], strict=True):
                row.append(part + " ", style)
        for row in rows:
            row.rstrip()
            self.say(row)


def _is_typed_within(seconds: float) -> bool:
    if sys.platform == "win32":
        import msvcrt

        until = time.monotonic() + seconds
        while not msvcrt.kbhit() and time.monotonic() < until:
            time.sleep(0.05)
        return msvcrt.kbhit()
    return bool(select.select([sys.stdin], [], [], seconds)[0])
