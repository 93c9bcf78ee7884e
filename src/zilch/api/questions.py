"""The route behind "How do you play?": the questions that apply, and where the answers so far arrive."""

from zilch.core.errors import ZilchError
from zilch.core.model import Few, Payload, Shown
from zilch.core.questions import AnswerProblem, GameWithQuestions, Question
from zilch.core.rule_form import Difference, differences_of, problems_with
from zilch.games import find_game

from .menu import CheckedRules, check_rules
from .route import Routes

routes = Routes()


class GivenAnswers(Payload):
    answers: dict[str, dict[str, Few[str]]]
    """For each question, the options that were chosen, each with what was typed for it."""


class Outcome(Shown):
    heading: str
    nearest: str
    """The title of the preset that the differences are from."""
    differences: tuple[Difference, ...]
    checked: CheckedRules


class Interview(Shown):
    questions: tuple[Question, ...]
    outcome: Outcome | None
    """Unless a question has a problem."""


@routes.add("POST", "/menu/{game}/questions")
def ask_questions(game: str, body: GivenAnswers) -> Interview:
    found = find_game(game)
    rules_type = found.rules_type
    if not issubclass(found, GameWithQuestions):
        raise ZilchError("This game has no questions; its few options are in the rules editor.")
    questions, keys = found.ask(body.answers)
    if any(question.problem for question in questions):
        return Interview(questions=tuple(questions), outcome=None)
    if problems := problems_with(rules_type, keys):
        # Whether the answers go together is known only with the last of them.
        last, clash = questions[-1], problems[0]
        option = next((one.id for one in last.options if one.id in clash.keys), None)
        last = last.but(problem=AnswerProblem(text=clash.text, option=option))
        return Interview(questions=(*questions[:-1], last), outcome=None)
    differences = differences_of(rules_type.read(keys))
    count = len(differences)
    ending = f", with {count} difference{'s' * (count > 1)}." if count else "!"
    title = rules_type.presets[keys["preset"]].title
    outcome = Outcome(
        heading=f"You play {title}{ending}",
        nearest=title,
        differences=differences,
        checked=check_rules(game, keys),
    )
    return Interview(questions=tuple(questions), outcome=outcome)
