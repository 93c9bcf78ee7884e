"""Which evening a table is in. Its games share one until it is called a night, or six hours pass."""

from dataclasses import dataclass

LONGEST_BREAK = 6 * 3600


@dataclass(frozen=True, slots=True)
class EveningMark:
    id: str | None = None
    """None for the evening that has the table's own id."""
    played_at: float | None = None
    called: bool = False
    """The host has called it a night."""
    finished: str | None = None
    """The id of the game that ended last. It stays in this evening, however late it is mended."""

    def is_over(self, now: float) -> bool:
        return self.called or (self.played_at is not None and now - self.played_at >= LONGEST_BREAK)
