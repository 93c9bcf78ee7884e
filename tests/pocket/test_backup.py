import json

import pytest

from ..rigging import ROOT
from .device import Device


def copy_of(device):
    other = Device()
    other("/restore", device.backup())
    return other


def test_everything_comes_back_once():
    phone, tablet = Device(), Device()
    first = phone.keep_score("A enter 1000")
    second = phone(f"/games/{first}/rematch", {})["id"]
    phone("/menu/zilch/saved", {"name": "Nan’s / ours", "rules": {"opening": 500}})
    assert tablet("/restore", phone.backup()) == {
        "games": 2,
        "differing": 0,
        "rule_sets": 1,
        "renamings": 0,
        "settings": {"muted": True},
    }
    for address in ("/games", "/players", "/menu/zilch/saved", f"/games/{first}", f"/games/{second}/record"):
        assert tablet(address) == phone(address)
    again = tablet("/restore", phone.backup())
    assert again["games"] == again["differing"] == again["rule_sets"] == 0


def test_the_copy_that_was_played_further_stays():
    phone = Device()
    game_id = phone.keep_score("A enter 500")
    tablet, old = copy_of(phone), phone.backup()
    assert tablet.scores() == {game_id: {"A": 500, "B": 0}}
    phone.play(game_id, "B enter 300")
    assert phone("/restore", old)["games"] == 0
    assert tablet("/restore", phone.backup())["games"] == 1
    assert tablet.scores() == phone.scores() == {game_id: {"A": 500, "B": 300}}


def test_a_game_that_went_on_differently_here_is_kept_and_the_others_rematch_is_added():
    phone = Device()
    game_id = phone.keep_score("A enter 500")
    tablet = copy_of(phone)
    tablet.play(game_id, "B enter 300")
    phone.play(game_id, "B enter 1000")
    rematch = phone(f"/games/{game_id}/rematch", {})["id"]
    for games in (1, 0):
        restored = tablet("/restore", phone.backup())
        assert restored["games"] == games
        assert restored["differing"] == 1
    tablet.play(game_id, "A enter 100")
    tablet.play(rematch, f"{tablet(f'/games/{rematch}')['turn']} enter 0")
    assert tablet.scores() == {game_id: {"A": 600, "B": 300}, rematch: {"A": 0, "B": 0}}


def test_a_deleted_game_comes_back_but_not_one_that_was_imported():
    phone, tablet = Device(), Device()
    first = phone.keep_score("A enter 1000")
    phone(f"/games/{first}/rematch", {})
    backup, before = phone.backup(), phone.scores()
    tablet("/import", phone(f"/games/{first}/record"))
    phone(f"/games/{first}", method="DELETE")
    for device in (phone, tablet):
        assert device("/restore", backup)["games"] == 1
        assert [player["games"] for player in device("/players")] == [1, 1]
    assert phone.scores() == before


def without(kind):
    return lambda backup: {
        **backup,
        "rows": {key: row for key, row in backup["rows"].items() if kind not in key},
    }


@pytest.mark.parametrize(
    ("damage", "sentence"),
    [
        (lambda backup: json.dumps(backup).encode()[:-40], "cut off"),
        (lambda backup: {"players": ["A"]}, "goes in by Import"),
        (lambda backup: {**backup, "zilch_backup": 99}, "a newer Zilch"),
        (lambda backup: {**backup, "rows": {"game/a": {"id": 5}}}, "damaged"),
        *((without(kind), "damaged") for kind in ("table/", "game/", "opening/", "0001", "0002")),
    ],
)
def test_a_bad_file_is_refused_whole(damage, sentence):
    phone, tablet = Device(), Device()
    phone.keep_score("A enter 500, B enter 300")
    assert sentence in tablet.refusal("/restore", damage(json.loads(phone.backup())))
    assert tablet("/games") == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_opens(encoding):
    device = Device()
    device("/restore", (ROOT / "tests/cases/stored/pocket-1.backup").read_text("utf-8").encode(encoding))
    assert sorted(sum(scores.values()) for scores in device.scores().values()) == [0, 650, 1000]
    assert [saved["name"] for saved in device("/menu/zilch/saved")] == ["Zoë’s"]
