"""`zilch rules`"""

import io
import sys

from zilch.core.views import Card
from zilch.formats.rule_files import write_rule_file

from .options import GameOption, JsonOption, RulesOption, SetOption, chosen_game, chosen_rules, print_json


def rules(
    game: GameOption = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the scoring card and every rule. Saved to a file, the output is a rule file."""
    kind, preset = chosen_game(game)
    chosen = chosen_rules(kind.rules_type, rules or preset, settings)
    keys = chosen.model_dump(mode="json")
    if as_json:
        print_json(keys)
        return
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        # A rule file is UTF-8, whatever this computer's code page is.
        sys.stdout.reconfigure(encoding="utf-8")
    for line in card_lines(kind.card(chosen)):
        print(f"# {line}".rstrip())
    print("\n" + write_rule_file(keys), end="")


def card_lines(card: Card) -> list[str]:
    scores = [f"{line.label:<27}{' '.join(map(str, line.dice)):<12}{line.value:>11}" for line in card.lines]
    odds = ", ".join(f"{odds.chance:.0%} with {odds.dice}" for odds in card.odds)
    ending = [f"{card.odds_title}: {odds}."] if odds else []
    return [card.title, *[""] * bool(scores), *scores, "", *card.notes, *ending]
