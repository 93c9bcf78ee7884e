import pickle
from itertools import combinations, islice

from hypothesis import given

import zilch
from zilch import Move

from ...rigging import LoadedDice, assert_fields_make_up_the_view, thrown
from .accountant import Accountant
from .random_play import new_games, random_game

PLAIN_MOVES = ("roll", "bank", "double_down", "piggyback", "timeout", "catch", "bet")
CALLS = ("1", "5", "3x2", "4x6", "straight", "full-house", "nothing", "7")


def conceivable_moves(game):
    roll = game.view([]).roll
    faces = sorted(die.face for die in roll.dice) if roll else []
    keeps = {part for size in range(7) for part in combinations(faces, size)} | {(1,), (5,), (2, 2, 2)}
    for by in {game.result.turn or "A", *game.setup.players[:3], "Stranger"}:
        yield from (Move(by=by, do=do) for do in PLAIN_MOVES)
        yield from (Move(by=by, do="keep", dice=dice) for dice in keeps)
        yield from (Move(by=by, do="call", combo=combo) for combo in CALLS)
        yield from (Move(by=by, do="sabotage", face=face) for face in range(1, 7))


def applies(game, move):
    try:
        game.apply(thrown(game, move, LoadedDice()))
    except zilch.IllegalMove:
        return False
    return True


@given(new_games())
def test_every_listed_move_applies_and_no_other_does(start):
    for _, _, game in islice(random_game(*start), 25):
        legal = game.legal_moves()
        assert len(set(legal)) == len(legal)
        assert {move for move in {*legal, *conceivable_moves(game)} if applies(game, move)} == set(legal)


@given(new_games())
def test_every_game_ends_and_its_record_replays_to_its_state(start):
    steps = list(random_game(*start))
    end = steps[-1][2]
    assert end.result.over
    assert end.legal_moves() == []
    assert zilch.replay(end.record(move for _, move, _ in steps).to_json()) == end


@given(new_games())
def test_the_view_promises_what_the_moves_do(start):
    for game, move, after in random_game(*start):
        choices = {choice.keep and choice.keep.dice: choice for choice in game.view([]).choices}
        if move.do == "keep":
            choice, legal = choices[move.dice], {legal.do for legal in after.legal_moves()}
            assert after.view([]).stake == choice.stake
            assert ("bank" in legal) == (not choice.cannot_bank)
            assert ("roll" in legal) == (not choice.cannot_roll)
            assert after.dice_needed(Move(by=move.by, do="roll")) == choice.dice_left


@given(new_games())
def test_no_move_and_no_view_changes_a_position(start):
    kept = []
    for _, _, game in islice(random_game(*start), 15):
        kept.append((game, pickle.loads(pickle.dumps(game))))
        game.view(game.playing).model_dump()
    assert all(game == as_it_was for game, as_it_was in kept)


@given(new_games())
def test_a_throw_does_the_same_with_its_dice_beside_it(start):
    for game, move, after in islice(random_game(*start), 15):
        if game.dice_needed(move):
            assert game.apply_throw(move.but(dice=None), move.dice) == after


def test_a_game_that_ends_as_the_player_on_turn_leaves_has_no_open_risk():
    assert not zilch.new_game(["A", "B"]).apply(Move(by="A", do="leave")).risk.is_open


@given(new_games())
def test_points_move_only_as_the_rules_say(start):
    books = Accountant(start[0].setup)
    for _, move, after in random_game(*start):
        books.enter(move)
        assert after.result.scores == books.scores


@given(new_games())
def test_the_public_fields_and_a_seats_own_make_up_its_view(start):
    for _, _, game in islice(random_game(*start), 15):
        assert_fields_make_up_the_view(game, start[1])
