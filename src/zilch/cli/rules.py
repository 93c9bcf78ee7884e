"""`zilch rules`"""

from zilch.core.rule_files import write_rule_file
from zilch.core.views import Card
from zilch.games.zilch.game import Zilch

from .options import JsonOption, RulesOption, SetOption, chosen_rules, print_json


def rules(rules: RulesOption = None, settings: SetOption = None, as_json: JsonOption = False) -> None:
    """Show the scoring card and every rule. Saved to a file, the output is a rule file."""
    chosen = chosen_rules(Zilch.rules_type, rules, settings)
    keys = chosen.model_dump(mode="json")
    if as_json:
        print_json(keys)
        return
    for line in card_lines(Zilch.card(chosen)):
        print(f"# {line}".rstrip())
    print("\n" + write_rule_file(keys), end="")


def card_lines(card: Card) -> list[str]:
    scores = [f"{line.label:<26}{' '.join(map(str, line.dice)):<12}{line.value:>11}" for line in card.lines]
    odds = ", ".join(f"{odds.chance:.0%} with {odds.dice}" for odds in card.odds)
    return [card.title, "", *scores, "", *card.notes, f"{card.odds_title}: {odds}."]
