"""What every way on is worth to the mover in a compiled duel, as their chance of winning."""

from zilch.strategy.simulator.course import Game, seat_of, table_of
from zilch.strategy.simulator.fast import plan_from
from zilch.strategy.simulator.habits import Seat, room_for
from zilch.strategy.simulator.playbook import RANKS_IN_A_WIN, rank_in_safe_play
from zilch.strategy.simulator.setting import Match, Room
from zilch.strategy.solver.casts import as_int
from zilch.strategy.solver.compiler import compiled, private_inlined
from zilch.strategy.solver.endgame import reply_to
from zilch.strategy.solver.menus import Floats, Ints
from zilch.strategy.solver.race import OPENED

NOT_ALLOWED = -1.0


@compiled
def fill_chances_after(
    match: Match, room: Room, game: Game, seats: Ints, gains: Ints, hands: Ints, chances: Floats
) -> None:
    """A row for each keep, given by its gain and the hand that it leaves: by rolling, and by banking."""
    at, seat = match.habits, seat_of(match, game, seats)
    is_a_reply, most = game["leader"] >= 0, room_for(at, seat, game["stake"])
    if not (is_a_reply or len(match.playbook.first)):
        plan_from(match, room, game, seats, seat, game["stake"])
    for keep in range(len(gains)):
        gain, hand = gains[keep], hands[keep]
        stake = game["stake"] + gain
        if gain > most:
            rolling = banking = NOT_ALLOWED
        elif gain == most:
            rolling, banking = _by_passing_the_finish(match, room, game, hand), 1.0
        elif is_a_reply:
            rolling, banking = _in_a_reply(match, seat, stake, hand)
        elif len(match.playbook.first):
            rolling, banking = _by_the_book(match, game, seats, stake, hand)
        else:
            rolling, banking = room.rolling[gain, hand], room.bank[gain, 0]
        is_barred = stake * at.unit < at.least[seat.opened] or match.menus.must_roll[hand]
        chances[keep, 0] = rolling
        chances[keep, 1] = NOT_ALLOWED if is_barred and gain != most and not seat.is_single_roll else banking


@private_inlined
def _by_passing_the_finish(match: Match, room: Room, game: Game, hand: int) -> float:
    """After an exact finish, a roll can only zilch or win at once."""
    loses = _loses_after_a_zilch(match, game) if len(match.playbook.first) else 1 - room.zilch[0]
    return float(1 - loses * (1 - match.menus.instant[hand]))


@private_inlined
def _in_a_reply(match: Match, seat: Seat, stake: int, hand: int) -> tuple[float, float]:
    at = match.habits
    total = seat.score + stake * at.unit
    need = -((total - max(seat.to_lead, seat.score + at.least[seat.opened])) // at.unit)
    rolling = NOT_ALLOWED if seat.is_single_roll else at.reach[min(max(need, 0), len(at.reach) - 1), hand]
    return rolling, 1.0 * (total >= seat.to_lead)


@private_inlined
def _by_the_book(match: Match, game: Game, seats: Ints, stake: int, hand: int) -> tuple[float, float]:
    """The book has only the better of the two, as what it gains over a zilch."""
    menus, end, loses = match.menus, match.race.end, _loses_after_a_zilch(match, game)
    rank = _rank(match, game, loses, stake, hand)
    best = 1 - loses + (rank >> 1) / RANKS_IN_A_WIN
    if rank & 1:
        rolling = 1 - loses * (1 - menus.instant[hand])
        for menu in range(menus.first_menu[hand], menus.first_menu[hand + 1]):
            rank = 0
            for keep in range(menus.first_keep[menu], menus.first_keep[menu + 1]):
                rank = max(rank, _rank(match, game, loses, stake + menus.gain[keep], menus.left[keep]))
            rolling += menus.chance[menu] * min((rank >> 1) / RANKS_IN_A_WIN, loses)
        return min(rolling, best), best
    table, total, none = table_of(match, game), game["own"] + stake, as_int(0)
    if total < end.target:
        return best, min(1 - float(match.race.table.wins[-1 - table, game["other"], total]), best)
    least = end.least if seats[1 - game["mover"], OPENED] else end.least_first
    reply = reply_to(end, none, total - game["other"] + end.margin, least, none, menus.full + 1)
    return best, min(1 - reply * (table == 0), best)


@private_inlined
def _loses_after_a_zilch(match: Match, game: Game) -> float:
    return float(match.race.table.wins[-1 - table_of(match, game), game["other"], game["own"]])


@private_inlined
def _rank(match: Match, game: Game, loses: float, stake: int, hand: int) -> int:
    book, end, table = match.playbook, match.race.end, table_of(match, game)
    turn = (table * end.target + game["own"]) * end.target + game["other"]
    place = book.first[turn] + stake * len(match.menus.risk) + hand
    if place < book.first[turn + 1]:
        return as_int(book.ranks[place])
    if end.exact_finish and game["own"] + stake > end.target:
        return 0
    lead = game["own"] + stake - game["other"]
    return rank_in_safe_play(match.menus, end, match.safe, table, lead, loses, hand)
