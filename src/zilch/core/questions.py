"""Questions whose answers set rule keys. Each is made from the answers before it, and nothing is stored."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .dice import Dice
from .errors import quoted
from .model import Shown
from .points import MOST_POINTS, read_points

Answers = Mapping[str, Mapping[str, Sequence[str]]]
"""For each question, the options that were chosen, each with what was typed for it."""
Keys = dict[str, Any]


class Blank(Shown):
    """A number to type."""

    label: str
    usual: int
    least: int = 0
    most: int = MOST_POINTS


class OptionView(Shown):
    id: str
    label: str
    detail: str
    dice: Dice
    blanks: tuple[Blank, ...]


class AnswerProblem(Shown):
    text: str
    option: str | None = None
    blank: int | None = None


class Question(Shown):
    id: str
    text: str
    detail: str
    pictures: tuple[Dice, ...]
    takes_many: bool
    options: tuple[OptionView, ...]
    problem: AnswerProblem | None


@dataclass(frozen=True)
class Option:
    id: str
    label: str
    sets: Keys | Callable[..., Keys]
    """The keys, or how they follow from the numbers in the blanks."""
    detail: str = ""
    dice: Dice = ()
    blanks: tuple[Blank, ...] = ()


class Questionnaire:
    """The questions that have been asked, and the keys that their answers have set."""

    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self.questions: list[Question] = []
        self.keys: Keys = {}

    def ask(
        self,
        name: str,
        text: str,
        options: Sequence[Option],
        *,
        pictures: Sequence[Dice] = (),
        detail: str = "",
        takes_many: bool = False,
    ) -> list[str]:
        """Returns the chosen options' ids. Until there is an answer, the first option stands in."""
        given = self._answers.get(name, {})
        chosen = [option for option in options if option.id in given]
        if not takes_many:
            chosen = [(chosen or options)[0]]
        problems: list[AnswerProblem] = []
        for option in chosen:
            numbers = _read_blanks(option, given.get(option.id, ()), problems)
            self.keys |= option.sets(*numbers) if callable(option.sets) else option.sets
        self.questions.append(
            Question(
                id=name,
                text=text,
                detail=detail,
                pictures=tuple(pictures),
                takes_many=takes_many,
                options=tuple(OptionView.model_validate(option, from_attributes=True) for option in options),
                problem=problems[0] if problems else None,
            )
        )
        return [option.id for option in chosen]


class GameWithQuestions(ABC):
    """A game whose players can find their own rules by answering questions."""

    @classmethod
    @abstractmethod
    def ask(cls, answers: Answers) -> tuple[Sequence[Question], Keys]:
        """The questions that apply, and the nearest preset with the changes that the answers make to it."""


def _read_blanks(option: Option, typed: Sequence[str], problems: list[AnswerProblem]) -> list[int]:
    """The usual number stands in for one that is missing or wrong."""
    numbers = [blank.usual for blank in option.blanks]
    for place, (blank, text) in enumerate(zip(option.blanks, typed, strict=False)):
        try:
            numbers[place] = read_points(text, blank.least, blank.most)
        except ValueError as error:
            problems.append(
                AnswerProblem(text=f"{quoted(blank.label)} {error}.", option=option.id, blank=place)
            )
    return numbers
