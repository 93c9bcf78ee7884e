"""What a table calls things. Farkle and 10,000 are Zilch in other words."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Words:
    title: str
    zilch: str
    zilches: str
    zilched: str
    open: str
    consolation: str = ""
    """Said in place of a zilch and its cost."""

    def outcome(self, points: int) -> str:
        """What the score sheet says of a turn that scored this many."""
        return f"+{points:,}" if points else self.zilch


_ZILCH = Words(title="Zilch", zilch="zilch", zilches="zilches", zilched="zilched", open="open")
_BY_PRESET = {
    "kids": replace(_ZILCH, consolation="Better luck next time"),
    "farkle": Words(
        title="Farkle", zilch="farkle", zilches="farkles", zilched="farkled", open="get on the board"
    ),
    "ten-thousand": Words(title="10,000", zilch="bust", zilches="busts", zilched="went bust", open="get in"),
}


def words_of(preset: str) -> Words:
    return _BY_PRESET.get(preset, _ZILCH)
