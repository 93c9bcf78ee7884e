from datetime import datetime

import pytest
from openskill.models import PlackettLuce

from zilch.core.errors import ZilchError
from zilch.core.records import write_date
from zilch.league import season_cache
from zilch.tables.commands.host import EndGame
from zilch.tables.state.seats import NOBODY

from .family import DAY


def test_ratings_are_openskills_and_three_games_earn_a_place(family, every_store):
    model = PlackettLuce()
    expected = {name: model.rating() for name in "ABCD"}
    for order in ("ABC", "BAC", "ACB", "DA"):
        family.bring_in(*order)
        rated = model.rate([[expected[name]] for name in order])
        expected |= {name: rating for name, [rating] in zip(order, rated, strict=True)}
    assert family.ratings == {name: round(40 * rating.mu) for name, rating in expected.items()}
    rows = [(row.place, row.name, row.wins, row.games_to_place) for row in family.league().table]
    assert rows == [(1, "A", 2, 0), (2, "B", 1, 0), (3, "C", 0, 0), (None, "D", 1, 2)]
    records = {one.title: (one.value, one.names) for one in family.league().records}
    assert records == {"Most wins": (2, ("A",)), "Best turn": (300, ("A", "B"))}


def test_a_missed_week_costs_nothing_and_turning_up_earns_nothing(family, clock):
    for _ in range(3):
        family.bring_in("A", "B", "C")
    before = family.ratings["A"]
    for _ in range(6):
        clock.time += 7 * DAY
        family.bring_in("B", "C")
        family.bring_in("C", "B")
    first = family.league().table[0]
    assert (first.place, first.name, first.rating, first.games) == (1, "A", before, 3)


def test_practice_and_abandoned_games_stay_out_and_bots_are_never_rated(family, every_store):
    family.bring_in("A")
    family.bring_in("A", "Biscuit", bots={"Biscuit": "rookie"})
    teams = [{"name": "Us", "players": ["A", "B"]}, {"name": "Them", "players": ["X", "Y"]}]
    family.bring_in("A", "X", "B", "Y", teams=teams, bots={"X": "rookie", "Y": "rookie"})
    family.sit_down("A", "B").send(EndGame())
    assert (family.league().table, family.league().evenings) == ((), ())
    family.bring_in("Biscuit", "B", "A", bots={"Biscuit": "rookie"})
    assert [(row.name, row.wins, row.games) for row in family.league().table] == [("B", 0, 1), ("A", 0, 1)]
    assert [game.practice for game in family.games] == [False, False, True, True, True]


def test_a_tie_moves_nobody_and_a_side_is_not_favoured_for_its_size(family):
    family.sit_down("A", "B").play("A last_round, A enter 500, B enter 500")
    assert family.ratings == {"A": 1000, "B": 1000}
    teams = [{"name": "Us", "players": ["C", "D"]}, {"name": "Them", "players": ["E", "Y"]}]
    family.bring_in("C", "E", "D", "Y", teams=teams, bots={"Y": "rookie"})
    ratings = family.ratings
    assert ratings["C"] - 1000 == ratings["D"] - 1000 == 1000 - ratings["E"] > 0


def test_a_correction_an_undo_and_a_deletion_are_as_if_it_had_always_been_so(
    family, every_store, monkeypatch
):
    monkeypatch.setattr(season_cache, "_GAMES_A_BLOCK", 2)

    def play_on(first, second):
        for order in ((first, second), (second, first), (first, second)):
            family.bring_in(*order)

    table = family.sit_down("A", "B")
    table.play("A enter 1000, B enter 500")
    play_on("A", "B")
    as_entered = family.ratings
    table.correct(2, "B enter 1500", sure=True)
    lost_by_c = family.bring_in("D", "C")
    play_on("C", "D")
    play_on("E", "F")
    ratings = family.ratings
    assert (ratings["A"], ratings["B"]) == (ratings["C"], ratings["D"]) != (as_entered["A"], as_entered["B"])
    family.delete(lost_by_c)
    assert (family.ratings["C"], family.ratings["D"]) == (ratings["E"], ratings["F"])
    while table.view.over:
        table.undo()
    assert (family.ratings["A"], family.ratings["B"]) == (ratings["E"], ratings["F"])


def test_the_champion_reigns_until_the_next_evening_is_over(family, clock, every_store):
    table = family.sit_down("A", "B")
    table.play("A enter 1000, B enter 500")
    assert family.league().champion is None
    clock.time += 7 * DAY
    table.id = table.rematch().id
    table.play("B enter 1000, A enter 500")

    def evenings():
        return [(one.leaders[0].name, one.games, one.over) for one in family.league().evenings]

    assert evenings() == [("B", 1, False), ("A", 1, True)]
    assert family.league().champion.leaders[0].name == "A"
    clock.time += DAY
    assert evenings() == [("B", 1, True), ("A", 1, True)]
    assert family.league().champion.leaders[0].name == "B"
    assert family.league(evenings=1).has_older_evenings


def test_a_season_starts_afresh_on_the_morning_after_its_quarter(family, clock, every_store):
    clock.time = datetime(2027, 1, 1, 1).timestamp()
    family.bring_in("A", "B")
    clock.time += DAY
    family.bring_in("A")
    league = family.league()
    assert (league.season.title, league.season.over) == ("October to December 2026", True)
    family.bring_in("C", "B")
    league = family.league()
    assert [season.id for season in league.seasons] == ["2027-1", "2026-4"]
    assert [(row.name, row.games) for row in league.table] == [("C", 1), ("B", 1)]
    assert league.champion.leaders[0].name == "A"
    assert [row.name for row in family.league("2026-4").table] == ["A", "B"]
    assert family.league("1999-1").table == ()
    family.bring_in("D", "E", played_at=write_date(datetime(1999, 4, 1, 6).timestamp()))
    assert [season.id for season in family.league().seasons] == ["2027-1", "2026-4", "1999-2"]
    assert [len(family.league(season).table) for season in ("1999-1", "1999-2")] == [0, 2]


def test_a_device_has_the_league_of_its_own_games(family, every_store):
    family.bring_in("C", "D")
    table = family.sit_down("A", "B")
    table.play("A enter 1000, B enter 500")
    family.rename("A", "Ada", caller=table.caller)
    assert [row.name for row in family.league(caller=table.caller).table] == ["Ada", "B"]
    assert sorted(family.ratings) == ["A", "B", "C", "D"]


def test_a_wrong_season_and_a_stranger_are_refused(family):
    with pytest.raises(ZilchError, match="such as 2026-4"):
        family.league("2026-5")
    with pytest.raises(ZilchError, match="no token"):
        family.league(caller=NOBODY)
