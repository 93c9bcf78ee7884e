import pytest
from hypothesis import given
from hypothesis import strategies as st

from zilch.core.errors import ZilchError
from zilch.league.names import Names
from zilch.tables.errors import Unsure
from zilch.tables.reports import Reports
from zilch.tables.rows import Renaming
from zilch.tables.state.seats import OWNER

from ..pocket.device import Device
from ..tables.seated import run


def test_a_merge_asks_first_is_followed_everywhere_and_can_be_undone(family, every_store):
    first = family.bring_in("Bob", "Ada")
    for order in (("Ada", "Bo"), ("Bo", "Ada"), ("Di", "Cy"), ("Cy", "Di"), ("Di", "Cy")):
        family.bring_in(*order)
    before = family.league(), family.figures, family.faces
    with pytest.raises(Unsure, match="would become one player"):
        family.rename("bob", "BO")
    assert family.figures == before[1]

    merge = family.rename("bob", "BO", sure=True)
    assert family.figures == {"Bo": (2, 3), "Ada": (1, 3), "Di": (2, 3), "Cy": (1, 3)}
    assert (family.rivals("Ada"), family.rivals("Bob")) == ({"Bo": (1, 2)}, {"Ada": (2, 1)})
    assert family.ratings["Bo"] == family.ratings["Di"]
    assert family.league().evenings[-1].leaders[0].name == "Bo"
    assert [one.other_names for one in family.faces if one.name.startswith("Bo")] == [("bob",)]
    assert run(Reports(family.tables).record(first, OWNER)).players == ("Bob", "Ada")
    assert family.rename("bob", "Bo", sure=True) == merge

    for _ in range(2):
        family.undo(merge)
        assert (family.league(), family.figures, family.faces) == before


def test_a_name_can_change_again_and_back(family):
    family.bring_in("bo", "Ada")
    for name, to in (("bo", "Bo"), ("Bo", "<b>Rob"), ("<b>Rob", "Bo")):
        family.rename(name, to)
        assert list(family.ratings) == [to, "Ada"]


def test_somebody_who_later_sits_under_both_names_counts_once(family):
    family.bring_in("Bo", "Ada")
    family.rename("Bo", "Rob")
    family.bring_in("Rob", "Ada", "Bo")
    family.bring_in("Rob", "Bo")
    assert [(row.name, row.wins, row.games) for row in family.league().table] == [
        ("Rob", 2, 2),
        ("Ada", 0, 2),
    ]
    assert list(family.rivals("Rob")) == ["Ada"]


@pytest.mark.parametrize(
    ("name", "to", "cause"),
    [
        ("Zed", "Z", "Nobody called"),
        ("Rob", "Ada", "played against each other"),
        ("Ada", "Bo", "now counts as"),
        ("Ada", "\u2800", "looks blank"),
    ],
)
def test_a_refused_name_changes_nothing(family, name, to, cause):
    family.bring_in("Bo", "Ada")
    family.rename("Bo", "Rob")
    with pytest.raises(ZilchError, match=cause):
        family.rename(name, to, sure=True)
    assert family.figures == {"Rob": (1, 1), "Ada": (0, 1)}


@given(st.lists(st.tuples(st.sampled_from("ABCDab"), st.sampled_from("ABCDab"))))
def test_whichever_changes_are_undone_every_name_leads_to_one_person(pairs):
    names = Names(Renaming(str(at), name, to, False, at) for at, (name, to) in enumerate(pairs))
    for name in "ABCD":
        assert names.now(names.now(name)) == names.now(name)
        assert names.all_of(name) == [one for one in "abcd" if names.person(one) == names.person(name)]


def test_saved_faces_are_those_of_people_who_finished_a_game():
    device = Device()
    players = [{"name": "A", "face": "owl"}, {"name": "B"}]
    device("/games", {"players": [{"name": "Typo"}]})
    game = device("/games", {"players": players, "real_dice": True, "rules": {"target": 1000}})
    device.play(game["id"], "A enter 1000, B enter 0")
    assert [(one["name"], one["face"]) for one in device("/faces")] == [("A", "owl"), ("B", None)]


def test_an_evening_goes_on_when_everybody_is_renamed():
    device = Device()
    device.keep_score("A enter 1000")
    for name, to in (("A", "Ada"), ("B", "Bo")):
        device("/names", {"name": name, "to": to})
    game = device("/games", {"players": [{"name": "Ada"}, {"name": "Bo"}], "same_evening": True})
    assert [one["name"] for one in device(f"/games/{game['id']}/evening")["standings"]] == ["Ada", "Bo"]


def test_a_backup_holds_the_changes_of_name():
    old, new = Device(), Device()
    old.keep_score("A enter 1000")
    old("/names", {"name": "A", "to": "Ada"})
    assert [new("/restore", old.backup())["renamings"] for _ in range(2)] == [1, 0]
    assert [row["name"] for row in new("/league")["table"]] == ["Ada", "B"]
