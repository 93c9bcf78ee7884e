"""House rules in the terminal. The commands come from the view's offers, so a new rule needs nothing here."""

import re

from zilch.core.actions import Action
from zilch.core.errors import ZilchError, quoted
from zilch.core.moves import Move
from zilch.core.names import listed
from zilch.core.rules import find_name
from zilch.formats.dice import read_dice
from zilch.games.zilch.house import HOUSE_RULES
from zilch.games.zilch.play.house_rule import Offer
from zilch.games.zilch.views.view import ZilchView

_SHORTEST_COMMAND = 3
_HOUSE_MOVES = [rule.do for rule in HOUSE_RULES if isinstance(rule, Action)]
_LINE = re.compile(r"(?P<dice>[^a-z]*)(?P<word>[a-z]+)(?:[ _-]?down)?\s*(?P<rest>.*)", re.IGNORECASE)


def _offers(view: ZilchView, do: str | None = None) -> list[Offer]:
    return [offer for rule in view.house for offer in rule.offers if do in (None, offer.move.do)]


def _word(move: Move) -> str:
    return move.do.partition("_")[0]


def _argument(move: Move) -> str:
    return move.combo or str(move.face or "")


def reminder(view: ZilchView) -> str:
    """What the house rules have to say, and the commands that they offer now."""
    # A command without dice follows the marked keep.
    marked = view.choices[0]
    commands = {
        _word(offer.move): ""
        if _argument(offer.move) or not offer.detail
        else f" ({offer.detail.rstrip('.')})"
        for offer in _offers(view)
        if offer.move in view.legal or (marked.keep and offer.hand == marked.dice_left)
    }
    offered = [f"Or type: {word}{detail}" for word, detail in commands.items()]
    return "\n".join([*(rule.status for rule in view.house if rule.status), *offered])


def help_lines(view: ZilchView) -> list[str]:
    commands = [rule for rule in view.house if rule.do and rule.do != "timeout"]
    lines = [f"  {(rule.do or '').partition('_')[0]:<8} {rule.note}" for rule in commands]
    return [*lines, "  Off your turn, end the command with your name."] if lines else []


def chance_prompt(view: ZilchView, to_do: str, players: list[str]) -> str:
    wanted = ["a die's face"] if any(_argument(offer.move) for offer in _offers(view, to_do)) else []
    wanted += ["your name"] if len(players) > 1 else []
    answers = f'Type {" and ".join(wanted) or "y"}; Enter passes, "never" stops asking'
    return f"{listed(players, 'or')}, {to_do}? {answers}: "


def read(line: str, view: ZilchView) -> list[Move] | None:
    """The moves for `[DICE] COMMAND [WHAT] [NAME]`, or None if the line is no such command."""
    typed = _LINE.fullmatch(line)
    word = typed["word"].lower() if typed else ""
    do = next((do for do in _HOUSE_MOVES if len(word) >= _SHORTEST_COMMAND and do.startswith(word)), None)
    if typed is None or do is None:
        return None

    offers, keep = _offers(view, do), None
    if offers and offers[0].hand and view.choices[0].keep:
        dice = tuple(sorted(read_dice(typed["dice"]))) or view.choices[0].keep.dice
        keep = Move(by=view.turn or "", do="keep", dice=dice)
        hand = next((choice.dice_left for choice in view.choices if choice.keep == keep), None)
        if hand is None:
            return [keep]
        offers = [offer for offer in offers if offer.hand == hand]
    if not offers:
        rule = next((rule for rule in view.house if rule.do == do), None)
        if rule and rule.unavailable:
            raise ZilchError(rule.unavailable)
        return [Move(by=view.turn or "", do=do)]
    move = _pick(offers, typed["rest"], view.turn)
    return [keep, move] if keep else [move]


def _pick(offers: list[Offer], words: str, on_turn: str | None) -> Move:
    if any(_argument(offer.move) for offer in offers):
        what, _, words = words.partition(" ")
        chosen = [offer for offer in offers if find_name(what, [_argument(offer.move)])]
        if not chosen:
            lines = dict.fromkeys(
                f"  {_argument(one.move):<14}{one.label}  {one.detail}".rstrip() for one in offers
            )
            raise ZilchError("\n".join([f"Type {_word(offers[0].move)} and one of these:", *lines]))
        offers = chosen
    by_name = {offer.move.by: offer.move for offer in offers}
    name = find_name(words, by_name)
    if name is None and words.lower() in ("", "y", "yes"):
        others = [name for name in by_name if name != on_turn]
        name = others[0] if words and len(others) == 1 else on_turn if on_turn in by_name else None
        name = name or (others[0] if len(others) == 1 else None)
    if name is None:
        raise ZilchError(f"Say who does it: {listed(map(quoted, by_name), 'or')}.")
    return by_name[name]
