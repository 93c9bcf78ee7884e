"""Whatever a view, the coach or the terminal offers, the game takes; and what they promise comes true."""

import re
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import zilch
from zilch import Move
from zilch.cli.terminal.session import SCREENS
from zilch.games import GAMES
from zilch.games.martinetti.rules import making
from zilch.strategy.coach.advice import advice_on

from ..rigging import LoadedDice, roughly_solved, thrown
from .test_every_game import any_start, random_play
from .zilch.random_play import new_games, random_game

fewer = settings(max_examples=settings().max_examples // 4)


def after(game, *moves):
    for move in filter(None, moves):
        game = game.apply(thrown(game, move, LoadedDice()))
    return game


def refusal_of(game, *moves):
    try:
        after(game, *moves)
    except zilch.IllegalMove as error:
        return str(error)
    return None


def zilch_positions(start):
    """The first of a random game, and its last, where the promises are biggest."""
    games = [before for before, _, _ in random_game(*start)]
    return games[:-20][:10] + games[-20:]


@given(new_games())
def test_a_button_is_refused_in_the_words_of_the_game_or_not_at_all(start):
    for game in zilch_positions(start):
        view, by = game.view(game.playing), game.result.turn
        for choice in view.choices:
            assert refusal_of(game, choice.keep) is None
            assert refusal_of(game, choice.keep, Move(by=by, do="roll")) == choice.cannot_roll
            assert refusal_of(game, choice.keep, Move(by=by, do="bank")) == choice.cannot_bank
        assert refusal_of(game, Move(by=by, do="last_round")) == view.cannot_call_last_round
        least = max(view.terms.least_bank, view.terms.step)
        for points in (0, least):
            assert (refusal_of(game, Move(by=by, do="enter", points=points)) is None) == view.terms.can_enter


@given(new_games())
def test_what_a_choice_says_of_a_bank_comes_true(start):
    for game in zilch_positions(start):
        view, bank = game.view([]), Move(by=game.result.turn, do="bank")
        side = next(side.name for side in view.sides if view.turn in side.players)
        for choice in view.choices:
            if choice.need.startswith(("Bank now", "Enough")):
                banked = after(game, choice.keep, bank).view([])
                assert (banked.winners == (side,)) == (choice.need == "Bank now to win!")
                begins_the_final_round = not banked.over and view.phase != banked.phase
                assert begins_the_final_round == ("start the final round" in choice.need)
            elif " more to " in choice.need:
                assert refusal_of(game, choice.keep, bank)


@given(new_games())
def test_every_offer_of_a_house_rule_can_be_taken(start):
    for game in zilch_positions(start)[::3]:
        view = game.view(game.playing)
        for offer in (offer for rule in view.house for offer in rule.offers):
            keeps = [choice.keep for choice in view.choices if choice.dice_left == offer.hand] or [None]
            assert refusal_of(game, start[1].choice(keeps), offer.move) is None


@fewer
@given(new_games())
def test_the_coach_lists_every_legal_way_on_and_no_other(start):
    for game in zilch_positions(start)[::3]:
        view, by = game.view(game.playing), game.result.turn
        advice = advice_on(roughly_solved(view.rules), view, every_call=True)
        keeps = [move for move in game.legal_moves() if move.do == "keep"]
        legal = {
            (*filter(None, [keep]), then)
            for keep in keeps or [None]
            for then in after(game, keep).legal_moves()
            if then.do in ("roll", "bank", "call", "double_down", "piggyback")
        }
        assert {option.moves for option in advice.options} == legal
        if "wins the game" in advice.why:
            keep = advice.options[0].keep
            assert after(game, keep and Move(by=by, do="keep", dice=keep), Move(by=by, do="bank")).result.over


class Transcript:
    """A terminal that only keeps what is said."""

    def __init__(self):
        self.lines = []

    def say(self, what="", style=None):
        self.lines.append(str(what))

    def ask(self, prompt):
        return ""

    def draw_dice(self, dice):
        pass


def lines_offered(text, view):
    """What one could type who did as the text says."""
    yield from re.findall(r"\[(\w+)\]", text)
    for word in re.findall(r"Or type: (\w+)", text):
        offers = [offer for rule in view.house for offer in rule.offers if offer.move.do.startswith(word)]
        marked = view.choices[0]
        moves = [offer.move for offer in offers if not marked.keep or offer.hand in (0, marked.dice_left)]
        assert moves
        yield from (f"{word} {move.combo or move.face or ''} {move.by}" for move in moves[:3])
    if "faces to hold" in text:
        yield str(max(view.dice))
    if example := re.search(r"\(as in (.+)\)", text):
        yield from example[1].split(" or ")
    elif view.game == "liars-dice" and " beat " in text:
        yield f"{sum(view.scores.values())} 6"


def check_the_prompt(game):
    terminal, view = Transcript(), game.view(game.playing)
    screen = SCREENS[game.name](terminal)
    text = "\n".join([screen.prompt(view), *terminal.lines])
    lines = list(lines_offered(text, view))
    assert lines
    for line in lines:
        condition = re.search(r"if the dice make (\d+), \[t\]", text) if line == "t" else None
        is_offered = not condition or bool(making(int(condition[1]), view.dice))
        assert (refusal_of(game, *screen.read(line, view)) is None) == is_offered, (text, line)


@given(new_games())
def test_the_terminal_offers_only_legal_moves_under_any_house_rules(start):
    for game in zilch_positions(start)[::2]:
        check_the_prompt(game)


@pytest.mark.parametrize("name", GAMES)
@fewer
@given(st.integers(0, 2**32).map(Random))
def test_the_terminal_offers_only_legal_moves_in_every_game(name, source):
    for _, game in islice(random_play(any_start(name, source), source), 120):
        if not game.result.over:
            check_the_prompt(game)
