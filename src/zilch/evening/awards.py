"""An award for everybody, each of which is true of how they played."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from zilch.core.model import Shown
from zilch.forecasts.tallies import best_forecasters

from .standings import Entrant, Played, Standing, places_after_each, standings_of

_FEWEST_SAFE_TURNS = 3


class Award(Shown):
    name: str
    title: str
    text: str


class _Player(NamedTuple):
    standing: Standing
    games: list[tuple[Played, Entrant]]
    worst_place: int
    """In the standings, after any game."""

    def feats(self, kind: str) -> list[int]:
        return [own.feats.get(kind, 0) for _, own in self.games]

    def award(self, title: str, text: str) -> Award:
        return Award(name=self.standing.name, title=title, text=text)


class _Contest(NamedTuple):
    """An award for whoever has the most of something, and more than none."""

    title: str
    measure: Callable[[_Player], float]
    fact: Callable[[_Player], str]


def _for_most(title: str, kind: str, fact: str, thing: str) -> _Contest:
    def total(player: _Player) -> int:
        return sum(player.feats(kind))

    return _Contest(title, total, lambda player: fact.format(_counted(total(player), thing)))


def _safe_turns(player: _Player) -> int:
    safe = sum(player.feats("turns")) - sum(player.feats("lost_turns"))
    return safe if safe >= _FEWEST_SAFE_TURNS else 0


_CONTESTS = (
    _Contest(
        "Big banker",
        lambda player: max(player.feats("best_turn")),
        lambda player: f"Banked {max(player.feats('best_turn')):,} in one turn",
    ),
    _for_most("Lie detector", "good_calls", "Called {} right", "bid"),
    _for_most("Bunco boss", "buncos", "Rolled {}", "Bunco"),
    _for_most("Chicago kid", "chicagos", "Rolled {}", "Chicago"),
    _for_most("Pot hunter", "pots", "Took {}", "pot"),
    _Contest(
        "Comeback kid",
        lambda player: player.worst_place - player.standing.place,
        lambda player: f"Climbed from {_ordinal(player.worst_place)} to {_ordinal(player.standing.place)}",
    ),
    _Contest("Safe hands", _safe_turns, lambda player: f"Dodged the zilch in {_safe_turns(player)} turns"),
    _for_most("Bravest face", "lost_turns", "Lost {} to the dice", "turn"),
)


def awards_of(games: Sequence[Played]) -> list[Award]:
    """In the order of the standings, and then any forecaster who never played. Few are the same."""
    players = _players(games)
    given = {award.name: award for award in _for_forecasts(games, players)}
    for contest in _CONTESTS:
        # Of those who share a record, it goes to the one with the least else to be proud of.
        if free := [award for award in _won(contest, players) if award.name not in given]:
            given[free[-1].name] = free[-1]
    champions = [player for player in players if player.standing.place == 1]
    earned = {player.standing.name: list(_earned(player, champions, games)) for player in players}
    # Those with the least to choose from choose first.
    for name in sorted(earned.keys() - given.keys(), key=lambda name: (len(earned[name]), name)):
        titles = [award.title for award in given.values()]
        given[name] = min(earned[name], key=lambda award: titles.count(award.title))
    return [given[name] for name in {**earned, **given}]


def _players(games: Sequence[Played]) -> list[_Player]:
    worst: dict[str, int] = {}
    for places in places_after_each(games):
        worst |= {key: max(place, worst.get(key, 0)) for key, place in places.items()}
    return [
        _Player(
            standing,
            [(game, one) for game in games for one in game.players if one.key == standing.name.casefold()],
            worst[standing.name.casefold()],
        )
        for standing in standings_of(games)
    ]


def _for_forecasts(games: Sequence[Played], players: Sequence[_Player]) -> Iterator[Award]:
    spelt = {player.standing.name.casefold(): player.standing.name for player in players}
    for name, tally in best_forecasters(one for game in games for one in game.forecasts).items():
        text = f"Called {_counted(tally.right, 'roll')} of {tally.calls} right"
        yield Award(name=spelt.get(name.casefold(), name), title="Best forecaster", text=text)


def _won(contest: _Contest, players: Sequence[_Player]) -> list[Award]:
    most = max(map(contest.measure, players), default=0)
    best = [player for player in players if most > 0 and contest.measure(player) == most]
    return [player.award(contest.title, contest.fact(player)) for player in best]


def _earned(player: _Player, champions: Sequence[_Player], games: Sequence[Played]) -> Iterator[Award]:
    """What can be said of anybody who did it, the most flattering first. There is always something."""
    standing, places = player.standing, [own.place for _, own in player.games]
    if standing.wins > 1:
        yield player.award("Serial winner", f"Won {standing.wins} games of {standing.games}")
    for game, own in player.games:
        if own.place == 1:
            is_shared = any(other.place == 1 and other.side != own.side for other in game.players)
            how = "Shared the win at" if is_shared else "Came first in"
            yield player.award(f"{game.title} ace", f"{how} {game.title}")
    if standing.place == 1:
        # The rest would read as consolation.
        yield player.award("Top of the table", "Nobody won more points")
        return
    for champion in champions:
        theirs = {game.id: own.place for game, own in champion.games}
        for game, own in player.games:
            if own.place < theirs.get(game.id, 0):
                yield player.award("Giant slayer", f"Beat {champion.standing.name} at {game.title}")
    for game, own in player.games:
        if own.place == 2 and _beaten(game, own):
            yield player.award("Hot on their heels", f"Came 2nd in {game.title}")
    if places[1:] and places[-1] < min(places[:-1]) and _beaten(*player.games[-1]):
        yield player.award("Strong finisher", f"Saved the best for last: {_ordinal(places[-1])} place")
    if places[1:] and places[0] < min(places[1:]) and _beaten(*player.games[0]):
        yield player.award("Quick starter", f"Began with their best: {_ordinal(places[0])} place")
    if (first := games.index(player.games[0][0])) > 0:
        yield player.award("Fresh legs", f"Joined in for game {first + 1}")
    if banked := sum(player.feats("banked")):
        yield player.award("Nest egg", f"Banked {banked:,} in all")
    if calls := sum(player.feats("good_calls")):
        yield player.award("Sharp eyes", f"Called {_counted(calls, 'bid')} right")
    if 1 < len(games) == standing.games:
        yield player.award(
            "Ever present", f"Sat down to {'both' if len(games) == 2 else f'all {len(games)}'} games"
        )
    game, own = min(player.games, key=lambda played: played[1].place)
    if beaten := _beaten(game, own):
        yield player.award(
            "In the running", f"Finished ahead of {_counted(beaten, 'player')} in {game.title}"
        )
    yield player.award("Good sport", f"Took on the table at {game.title}")


def _beaten(game: Played, own: Entrant) -> int:
    return sum(other.place > own.place for other in game.players)


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def _ordinal(place: int) -> str:
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"
