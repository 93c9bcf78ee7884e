"""The names that a grade can have. `bench/grades.py` shows where the bots fall among them."""

from .shown import Band

BANDS = (
    Band(name="Master", under=0.0005),
    Band(name="Sharp", under=0.003),
    Band(name="Steady", under=0.006),
    Band(name="Casual", under=0.012),
    Band(name="Learner", under=None),
)


def band_of(given_away: float) -> str:
    return next(band.name for band in BANDS if band.under is None or given_away < band.under)
