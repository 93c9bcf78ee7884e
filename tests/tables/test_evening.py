"""A table's evening: what counts toward it, and when it ends."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import zilch
from zilch.core.records import Team
from zilch.evening.calling import CallItANight
from zilch.games import GAMES, find_game
from zilch.league import renaming
from zilch.league.evenings import evening_for, evening_to_join
from zilch.league.service import Leagues
from zilch.pocket.key_values import InMemory
from zilch.pocket.store import KeyValueStore
from zilch.tables import history
from zilch.tables.arrivals import Arrival
from zilch.tables.commands.forecast import Forecast
from zilch.tables.commands.host import EndGame
from zilch.tables.commands.lobby import JoinRoom, Start
from zilch.tables.commands.rematch import Rematch
from zilch.tables.commands.setup import NewGame
from zilch.tables.errors import NotAllowed
from zilch.tables.service import Tables
from zilch.tables.state.seats import Caller
from zilch.tables.tokens import device_of

from ..games.test_every_game import any_rules, random_play
from ..rigging import Clock, Rigged, moves, players_from
from .seated import Alarms, AtOnce, Seated, run

HOUR = 3600
QUICK = {"target": 1000, "final_round": False}


class Device(Seated):
    """It starts one game after another, as the page does."""

    def __init__(self, tables):
        self.tables, self.token, self.caller = tables, None, Caller()

    def begin(self, players="ABC", rules=QUICK, real_dice=True, same_evening=True, **more):
        self.tables.now.time += 60
        asked = NewGame(
            players=players_from(players), rules=rules, real_dice=real_dice, same_evening=same_evening, **more
        )
        evening = run(evening_to_join(self.tables, self.caller, asked))
        seated = run(Arrival(self.tables, self.token).new_game(asked, evening=evening))
        self.id, self.token, self.caller = seated.id, seated.token, Caller(device_of(seated.token))
        return self

    def again(self, lobby=False):
        self.tables.now.time += 60
        self.id = self.send(Rematch(after=self.id, lobby=lobby)).id
        return self

    def win(self):
        """Whoever is on turn."""
        self.play(f"{self.view.turn} enter 1000")
        return self

    @property
    def evening(self):
        return run(evening_for(self.tables, self.id, self.caller))

    @property
    def points(self):
        return {one.name: one.points for one in self.evening.standings}


@pytest.fixture
def device(tables):
    return Device(tables)


@settings(max_examples=settings().max_examples // 4)
@given(st.integers(0, 2**32).map(Random))
def test_standings_follow_from_the_records_alone(source):
    device, records = Device(Tables(KeyValueStore(InMemory()), Alarms(), AtOnce(), Clock())), []
    for name in source.choices(list(GAMES), k=3):
        players = ["A", *source.sample("BCDEF", source.randint(1, 4))]
        in_teams = find_game(name).takes_teams and len(players) > 2 and source.random() < 0.5
        teams = [Team(name=f"T{team}", players=players[team::2]) for team in range(2 * in_teams)]
        rules = any_rules(name, source).model_dump(mode="json")
        start = device.begin(players, rules, real_dice=False, game=name, teams=teams).stored.game
        played = [move for move, _ in random_play(start, source)]
        if is_abandoned := source.random() < 0.2:
            played.pop()
        device.send(Rigged(moves=played))
        if is_abandoned:
            device.send(EndGame())
        records.append(device.record)

    expected, counted = Counter(), 0
    for record in records:
        sides = {player: team.name for team in record.teams for player in team.players}
        sides = sides or {player: player for player in record.players}
        placings = zilch.replay(record.to_json()).result.placings
        counted += bool(placings)
        for player, side in sides.items() if placings else ():
            others = [placings[other] for other in sides.values() if other != side]
            expected[player] += (
                sum(place > placings[side] for place in others) + others.count(placings[side]) / 2
            )
    evening = device.evening
    assert (evening.games, device.points) == (counted, expected)
    assert [one.points for one in evening.standings] == sorted(expected.values(), reverse=True)
    assert [award.name for award in evening.awards] == [one.name for one in evening.standings]


@pytest.mark.usefixtures("every_store")
def test_mending_or_deleting_a_game_changes_the_standings_as_if_it_had_always_been_so(device, clock):
    first = device.begin().win().id
    device.again().play("B enter 500, C enter 300, A enter 1000")
    assert device.points == {"A": 4, "B": 1.5, "C": 0.5}
    clock.time += 12 * HOUR
    device.correct(2, "C enter 600")
    assert device.points == {"A": 4, "C": 1.5, "B": 0.5}
    device.undo()
    device.undo()
    assert device.points == {"A": 2, "B": 0.5, "C": 0.5}
    device.play("A enter 0, B enter 500")
    assert device.points == {"B": 2.5, "A": 2, "C": 1.5}
    run(history.delete(device.tables, first, device.caller))
    assert device.points == {"B": 2, "C": 1, "A": 0}


def test_the_standings_say_who_moved_as_people_come_and_go(device):
    device.begin("ABC").play("A enter 0, B enter 300, C enter 1000")
    device.begin("aDB").play("a enter 300, D enter 100, B enter 1000")
    assert [(one.name, one.place, one.gained, one.moved) for one in device.evening.standings] == [
        ("B", 1, 2, 1),
        ("C", 2, None, -1),
        ("a", 3, 1, 0),
        ("D", 4, 0, None),
    ]
    assert [(award.title, award.text) for award in device.evening.awards] == [
        ("Comeback kid", "Climbed from 2nd to 1st"),
        ("Big banker", "Banked 1,000 in one turn"),
        ("Bravest face", "Lost 1 turn to the dice"),
        ("Fresh legs", "Joined in for game 2"),
    ]


def test_a_renamed_or_merged_player_is_one_player_on_the_hosts_phone_and_the_tv(device, tables):
    device.begin(["Bob", "A"]).win()
    device.begin(["Bo", "A"]).win()
    assert device.points == {"Bob": 1, "Bo": 1, "A": 0}
    run(renaming.rename(tables, device.caller, "Bob", "Bo", sure=True))
    assert device.points == {"Bo": 2, "A": 0}
    assert [award.name for award in device.evening.awards] == ["Bo", "A"]

    device.begin(["Bob", "A"], room=True).send(Start())
    on_tv = run(evening_for(tables, device.win().id, Caller(code=device.view.code)))
    assert [one.name for one in on_tv.standings] == ["Bo", "A"]
    assert on_tv == device.evening


@pytest.mark.parametrize(("caller", "awarded"), [("B", "AB"), ("Late", ["A", "B", "Late"])])
@pytest.mark.parametrize("is_abandoned", [False, True])
def test_the_best_forecaster_has_an_award_even_without_a_game(device, tables, caller, awarded, is_abandoned):
    device.begin("AB", real_dice=False, room=True).send(Start())
    run(Arrival(tables, device.token).join(device.id, JoinRoom(name="Late")))
    device.send(Rigged(moves=moves("A roll 111234, A keep 111")))
    for script in ["A roll 123, A keep 1", "A roll 13, A keep 1", "A roll 5, A keep 5"]:
        device.send(Forecast(by=caller, says="safe", throws=device.view.throws))
        device.send(Rigged(moves=moves(script)))
    device.send(EndGame() if is_abandoned else Rigged(moves=moves("A bank")))
    awards = {award.name: (award.title, award.text) for award in device.evening.awards}
    assert list(awards) == ([] if is_abandoned else list(awarded))
    assert is_abandoned or awards[caller] == ("Best forecaster", "Called 3 rolls of 3 right")


def test_the_podium_and_the_league_agree_that_an_evening_at_two_tables_is_over(device, tables):
    device.begin().win().begin().win().send(CallItANight())
    ended = device.id
    device.again()
    evening = run(evening_for(tables, ended, device.caller))
    assert (evening.games, evening.over) == (2, True)
    assert run(Leagues(tables).league(device.caller)).champion.game_id == ended


@pytest.mark.usefixtures("every_store")
@pytest.mark.parametrize("next_game", [Device.again, Device.begin])
def test_six_hours_without_a_game_or_calling_it_a_night_ends_an_evening(device, clock, next_game):
    device.begin().win()
    for _ in range(2):
        clock.time += 5.9 * HOUR
        next_game(device).win()
    assert (device.evening.games, device.evening.over) == (3, False)
    clock.time += 6 * HOUR
    earlier = device.id
    assert device.evening.over
    assert next_game(device).win().evening.games == 1

    assert device.send(CallItANight()).night
    assert device.evening.over
    assert not device.send(CallItANight(called=False)).night
    assert next_game(device).win().evening.games == 2
    device.send(CallItANight())
    assert not next_game(device).view.night
    assert device.evening.games == 0
    device.id = earlier
    assert (device.evening.games, device.evening.over) == (3, True)


def test_a_game_that_is_left_overnight_counts_on_the_evening_that_finishes_it(device, clock):
    device.begin().win().again().play("B enter 500")
    clock.time += 20 * HOUR
    assert device.win().evening.games == 1


def test_practice_strangers_and_games_that_do_not_ask_stay_out(device):
    device.begin("AB").win()
    assert device.begin("A").win().evening.games == 1
    assert device.begin("XY").win().evening.games == 1
    assert device.begin("BC").win().evening.games == 2
    assert device.begin("BC", same_evening=False).win().evening.games == 1


def test_in_a_room_only_the_host_calls_it_a_night_and_only_between_games(device, tables):
    device.begin("AB", room=True).send(Start())
    with pytest.raises(zilch.ZilchError, match="A game is under way"):
        device.send(CallItANight())
    device.win().again(lobby=True)
    guest = Caller(device_of(run(Arrival(tables, None).join(device.id, JoinRoom(name="C"))).token))
    assert run(evening_for(tables, device.id, guest)).games == 1
    with pytest.raises(NotAllowed, match="Only the host"):
        run(tables.change(device.id, guest, CallItANight()))
    with pytest.raises(NotAllowed):
        run(evening_for(tables, device.id, Caller("stranger")))
    assert device.send(CallItANight()).night
    assert not device.again(lobby=True).view.night
    assert device.evening.games == 0


def test_a_knockouts_sheet_says_who_fell_when(device):
    device.begin("ABCD", {"lives": 1}, real_dice=False, game="chicago")
    script = (
        "A roll 223, A stand, B roll 554, C roll 554, D roll 554, D leave, B roll 554, B stand, C roll 223"
    )
    assert device.send(Rigged(moves=moves(script))).placings == {"B": 1, "C": 2, "A": 3, "D": 4}
    exits = {name: (one.how, one.round) for name, one in device.sheet.exits.items()}
    assert exits == {"A": ("out", 1), "D": ("left", 2), "C": ("out", 2)}


def test_a_shared_honour_names_all_who_share_it(device):
    device.begin("ABC", {"dice_each": 1}, real_dice=False, game="liars-dice")
    first = "A roll 2, B roll 2, C roll 2, A bid 3 6, B challenge"
    device.send(Rigged(moves=moves(f"{first}, B roll 2, C roll 2, B bid 2 6, C challenge")))
    assert [(one.who, one.text) for one in device.sheet.honours] == [("B and C", "1 each")]
