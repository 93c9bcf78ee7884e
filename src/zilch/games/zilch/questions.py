"""The questions of "How do you play?", and the rules that their answers come to."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from zilch.core.dice import FACES, Dice
from zilch.core.names import listed
from zilch.core.points import MOST_POINTS
from zilch.core.questions import Answers, Blank, Keys, Option, Question, Questionnaire
from zilch.core.rule_form import applies, fields_of

from .rule_set import Rules
from .rules.combos import combos_of
from .rules.keys import COUNT_WORDS, MOST_DICE, MOST_ROUNDS, ScoringKeys

_WORTH = "What is this worth at your table?"
_TICK = "Tick any, or none."
_SHORT_STRAIGHTS: dict[str, Dice] = {"low_straight": (1, 2, 3, 4, 5), "high_straight": (2, 3, 4, 5, 6)}
_OTHER = "other"
_COUNTS = {count: COUNT_WORDS[count].capitalize() for count in (4, 5, 6)}
# Three 4s are worth the same everywhere, and a fourth scores nothing by itself.
_SHOWN_FACE = 4
# Nobody who only says what scores has asked for sparkly dice.
_NEVER_NEAREST = ("kids",)


def ask_all(answers: Answers) -> tuple[Sequence[Question], Keys]:
    asked = Questionnaire(answers)
    counts = [
        Option(str(count), f"{_COUNTS[count]} dice", {"dice": count}, dice=tuple(FACES)[:count])
        for count in (6, 5)
    ]
    asked.ask("dice", "How many dice do you roll?", counts)
    _ask_three_ones(asked)
    _ask_more_alike(asked)
    if asked.keys["dice"] == MOST_DICE:
        _ask_worth(asked, "straight", {"straight": (1, 2, 3, 4, 5, 6)}, (1500, 1000, 2000, 3000))
        _ask_worth(asked, "three_pairs", {"three_pairs": (2, 2, 4, 4, 6, 6)}, (1500, 1000, 750, 500))
    else:
        _ask_worth(asked, "short straights", _SHORT_STRAIGHTS, (1500, 1000, 750, 500))
    _ask_other_combos(asked)
    _ask_goal(asked)
    _ask_customs(asked)
    return asked.questions, _over_nearest_preset(asked.keys)


def _over_nearest_preset(answered: Keys) -> Keys:
    """The preset that takes the fewest changes, with those changes. What was not asked is as in classic."""
    keys = Rules().model_dump(mode="json") | answered
    idle = {key for key, field in fields_of(Rules).items() if not applies(field.needs, keys)}
    if not keys["three_pairs"]:
        idle.add("quad_pair_is_three_pairs")

    candidates = [
        {key: value for key, value in keys.items() if key not in idle and value != usual[key]}
        | {"preset": preset}
        for preset, usual in _keys_of_presets().items()
    ]
    return min(candidates, key=len)


@cache
def _keys_of_presets() -> dict[str, Keys]:
    names = [name for name in Rules.presets if name not in _NEVER_NEAREST]
    return {name: Rules.read(name).model_dump(mode="json") for name in names}


def _ask_three_ones(asked: Questionnaire) -> None:
    def triples(ones: int) -> Keys:
        return {"triples": [ones, *ScoringKeys().triples[1:]]}

    options = [
        Option("1000", "1,000", triples(1000)),
        Option("300", "300", triples(300), "The same as three single 1s."),
        _something_else(triples, Blank(label="Three 1s", usual=750)),
    ]
    detail = "A single 1 is 100, a single 5 is 50, and three of any other face are 100 times that face."
    asked.ask("ones", _WORTH, options, pictures=[(1, 1, 1)], detail=detail)


def _ask_more_alike(asked: Questionnaire) -> None:
    counts = [count for count in _COUNTS if count <= asked.keys["dice"]]
    triples = asked.keys["triples"]
    triple = triples[_SHOWN_FACE - 1]

    def option(name: str, value: Any, detail: str) -> Option:
        worth = [points[_SHOWN_FACE - 1] or triple for points in _alike(triples, value, counts)]
        return Option(name, " · ".join(f"{points:,}" for points in worth), {"more_of_a_kind": value}, detail)

    def typed(*numbers: int) -> Keys:
        values = [0 if points == triple else points for points in numbers]
        return {"more_of_a_kind": values + [0] * (len(_COUNTS) - len(values))}

    hundreds = [_with_bonus(triples, 100 * (count - 3)) for count in _COUNTS]
    options = [
        option("double", "double", "Each further die doubles it."),
        option("flat", [1000, 2000, 3000], "The same for any face."),
        option("add", "add", "Each further die adds the triple again."),
        option("hundred", hundreds, "Each further die adds 100."),
        option("none", "none", "Only three of them count."),
        _something_else(
            typed, *(Blank(label=f"{_COUNTS[count]} {_SHOWN_FACE}s", usual=triple) for count in counts)
        ),
    ]
    pictures = [(_SHOWN_FACE,) * count for count in counts]
    text = f"What are {listed(COUNT_WORDS[count] for count in counts)} {_SHOWN_FACE}s worth?"
    if asked.ask("alike", text, options, pictures=pictures) == [_OTHER]:
        for place, count in enumerate(counts):
            _ask_other_faces(asked, place, count)
        values = _alike(triples, asked.keys["more_of_a_kind"], counts)
        for known in options[:-1]:
            if (
                isinstance(known.sets, dict)
                and _alike(triples, known.sets["more_of_a_kind"], counts) == values
            ):
                asked.keys |= known.sets


def _ask_other_faces(asked: Questionnaire, place: int, count: int) -> None:
    """A value that was typed for 4s does not say how it goes with the face, and one for 6s does."""
    values, triples = asked.keys["more_of_a_kind"], asked.keys["triples"]
    points, triple = values[place], triples[_SHOWN_FACE - 1]
    if not points:
        return

    def setting(value: int | list[int]) -> Keys:
        return {"more_of_a_kind": [*values[:place], value, *values[place + 1 :]]}

    def by_face(name: str, value: list[int], detail: str) -> Option:
        return Option(name, f"{value[-1]:,}", setting(value), detail)

    scaled = [min(MOST_POINTS, points * each // triple) for each in triples]
    options = [
        Option("flat", f"{points:,}", setting(points), "The same for any face."),
        by_face("times", scaled, f"Always {points / triple:g} times the triple."),
    ]
    if points > triple:
        options.append(
            by_face(
                "plus", _with_bonus(triples, points - triple), f"Always the triple and {points - triple:,}."
            )
        )
    blanks = [Blank(label=f"{_COUNTS[count]} {face}s", usual=scaled[face - 1]) for face in FACES]
    options.append(_something_else(lambda *numbers: setting(list(numbers)), *blanks))
    text = f"{_COUNTS[count]} {_SHOWN_FACE}s are {points:,}. And these?"
    asked.ask(f"alike {count}", text, options, pictures=[(FACES[-1],) * count])


def _alike(triples: Sequence[int], value: Any, counts: Iterable[int]) -> list[list[int]]:
    """What so many of each face score under this value of `more_of_a_kind`."""
    combos = combos_of(ScoringKeys.model_validate({"triples": triples, "more_of_a_kind": value}))
    names = [[f"{count}x{face}" for face in FACES] for count in counts]
    return [[combos[name].points if name in combos else 0 for name in row] for row in names]


def _with_bonus(triples: Sequence[int], bonus: int) -> list[int]:
    return [min(MOST_POINTS, triple + bonus) for triple in triples]


def _ask_worth(asked: Questionnaire, name: str, combos: dict[str, Dice], usual: Sequence[int]) -> None:
    """Of one combo, or of several that are mostly worth the same. `combos` has a picture for each key."""

    def setting(*numbers: int) -> Keys:
        return dict(zip(combos, numbers, strict=True))

    options = [
        Option(str(points), f"{points:,}" if points else "Nothing special", dict.fromkeys(combos, points))
        for points in (*usual, 0)
    ]
    options.append(
        _something_else(
            setting, *(Blank(label=fields_of(Rules)[key].title, usual=usual[0]) for key in combos)
        )
    )
    text = _WORTH if len(combos) == 1 else "What is either of these worth at your table?"
    asked.ask(name, text, options, pictures=list(combos.values()))


def _ask_other_combos(asked: Questionnaire) -> None:
    count = asked.keys["dice"]
    full_house = _with_number("full_house", 750, (4, 4, 4, 6, 6))
    nothing = _with_number("nothing", 500, (2, 2, 3, 4, 6, 6)[:count])
    options = [full_house, nothing]
    if count == MOST_DICE:
        asked.keys["quad_pair_is_three_pairs"] = False
        options = [
            *([_switch("quad_pair_is_three_pairs", (3, 3, 3, 3, 4, 4))] if asked.keys["three_pairs"] else []),
            _with_number("two_triples", 2500, (2, 2, 2, 6, 6, 6)),
            full_house,
            _with_number("low_straight", 500, _SHORT_STRAIGHTS["low_straight"]),
            _with_number("high_straight", 750, _SHORT_STRAIGHTS["high_straight"]),
            nothing,
        ]
    asked.ask("combos", "Do any of these have a score of their own?", options, detail=_TICK, takes_many=True)


def _ask_goal(asked: Questionnaire) -> None:
    options = [
        *(Option(str(target), f"{target:,} points", {"target": target}) for target in (10_000, 5000)),
        Option(
            _OTHER,
            "Another score",
            lambda target: {"target": target},
            blanks=(Blank(label="Target", usual=3000, least=1),),
        ),
        Option(
            "rounds",
            "A number of rounds",
            lambda rounds: {"rounds": rounds, "target": MOST_POINTS},
            "The best score after them wins.",
            blanks=(Blank(label="Rounds", usual=10, least=1, most=MOST_ROUNDS),),
        ),
    ]
    asked.ask("goal", "What do you play to?", options)


def _ask_customs(asked: Questionnaire) -> None:
    count = asked.keys["dice"]
    options = [
        _with_number("opening", 500),
        _with_number("min_bank", 300),
        Option(
            "hot_dice",
            "Hot dice must be rolled",
            {"hot_dice": "must"},
            "No banking when every die has scored.",
        ),
        *map(_switch, ("add_to_set", "keep_all", "confirm", "piggyback")),
        _with_number("third_zilch_penalty", 500),
        Option(
            "instant_win",
            "Instant win",
            {"instant_win": [f"{count}x1"]},
            "This roll wins the game at once.",
            (1,) * count,
        ),
    ]
    if "rounds" not in asked.keys:
        options += [
            Option(
                "final_round",
                "No final round",
                {"final_round": False},
                "The first to the target wins at once.",
            ),
            _switch("exact_finish"),
        ]
    asked.ask("customs", "Do you play by any of these?", options, detail=_TICK, takes_many=True)


def _something_else(sets: Callable[..., Keys], *blanks: Blank) -> Option:
    return Option(_OTHER, "Something else", sets, blanks=blanks)


def _switch(key: str, dice: Dice = ()) -> Option:
    """In the editor's words, which are also those of a refusal."""
    field = fields_of(Rules)[key]
    return Option(key, field.title, {key: True}, field.description, dice)


def _with_number(key: str, usual: int, dice: Dice = ()) -> Option:
    field = fields_of(Rules)[key]
    blank = Blank(label=f"{field.title}: points", usual=usual)
    return Option(
        key, field.title, lambda points: {key: points}, "" if dice else field.description, dice, (blank,)
    )
