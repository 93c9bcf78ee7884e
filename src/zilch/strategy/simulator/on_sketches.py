"""Simulated games without house rules, played on sketches with the engine's own steps.

A test holds every field of every view to the engine's own.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache

from zilch.core.dice import Dice
from zilch.core.errors import ZilchError
from zilch.core.moves import Move, offered
from zilch.games.zilch.play.ending import pass_dice, win_at_once
from zilch.games.zilch.play.state import State
from zilch.games.zilch.play.turn import score_bank, score_zilch
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.banking import fitting, winning_dice
from zilch.games.zilch.rules.scoring import Keep

from ..bots import BOTS
from ..bots.own import OwnBot
from .dice import Stream
from .failure import MOST_ROLLS, NEVER_ENDS, check_move
from .sketch import Log, Sketch, Start

Decide = Callable[[Sketch], Move]


def decider_of(bot: str | OwnBot, rules: Rules, player: str) -> Decide:
    return _own(bot, player) if isinstance(bot, OwnBot) else _built_in(bot, rules, player)


def end_of_game(state: State, log: Log, players: Mapping[str, Decide], dice: Stream) -> State:
    while not state.over:
        start, state = Start(state, log), state.copy()
        _play_turn(start, players[state.player], dice, state)
    return state


def _play_turn(start: Start, decide: Decide, dice: Stream, after: State) -> None:
    """Changes `after`, which is a copy of the start."""
    scoring, instant_win, room = after.scoring, after.rules.instant_win, after.room
    stake, count, note = 0, scoring.dice, start.log.moves.append
    made: tuple[Keep, ...] = ()
    open_set: Dice = ()
    while (move := decide(Sketch(start, count, stake, made, open_set))).do == "roll":
        if dice.throws == MOST_ROLLS:
            raise ZilchError(NEVER_ENDS.format(MOST_ROLLS, "rolls"))
        note((move, rolled := dice.throw(count)))
        if instant_win and (winning := winning_dice(instant_win, rolled)):
            win_at_once(after, winning)
            return
        keeps = scoring.keeps(rolled, open_set)
        if not (keeps := keeps if room is None else fitting(keeps, room - stake)):
            score_zilch(after)
            break
        note((move := decide(Sketch(start, count, stake, made, open_set, rolled, keeps)), ()))
        keep = keeps[0] if move.dice == keeps[0].dice else _keep_of(move, keeps)
        stake, made, count = stake + keep.points, (*made, keep), count - len(keep.dice)
        count, open_set = (count, scoring.set_after(open_set, keep)) if count else (scoring.dice, ())
    else:
        note((move, ()))
        score_bank(after, stake)
    pass_dice(after)


def _keep_of(move: Move, keeps: tuple[Keep, ...]) -> Keep:
    dice = tuple(sorted(move.dice or ()))
    return next(keep for keep in keeps if keep.dice == dice)


def _own(bot: OwnBot, player: str) -> Decide:
    roll, bank = vars(offered(player, "roll")), vars(offered(player, "bank"))

    def decide(at: Sketch) -> Move:
        """The engine is asked about all but a plain move."""
        move = bot.play(at.view())
        for keep in at.keeps:
            if move is offered(player, "keep", keep.dice):
                return move
        given = vars(move)
        if not ((given == roll and at.may_roll) or (given == bank and at.may_plainly_bank)):
            check_move(at.state, move)
        return move

    return decide


@lru_cache(maxsize=16)
def _built_in(bot: str, rules: Rules, player: str) -> Decide:
    """Far from the game's end, only `perfect` minds the scores, so the others' moves are remembered."""
    play = BOTS["zilch"][bot].play
    made: dict[object, Move] = {}

    def decide(at: Sketch) -> Move:
        move = play(at.view())
        assert move is not None
        return move

    def remember(at: Sketch) -> Move:
        side, keeps = at.start.state.side, at.keeps
        if at.start.is_last or side.score + at.stake + (keeps[0].points if keeps else 0) >= rules.target:
            return decide(at)
        options = tuple([keep.dice for keep in keeps]) or at.may_plainly_bank
        zilches = side.zilches if rules.third_zilch_penalty else 0
        key = (at.stake, at.dice, at.open_set, side.opened, zilches, options)
        if (move := made.get(key)) is None:
            move = made[key] = decide(at)
        return move

    return decide if bot == "perfect" or rules.exact_finish else remember
