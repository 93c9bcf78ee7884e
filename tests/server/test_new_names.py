"""Names that look blank or alike are refused for new seats, and still open in records."""

import pytest

from zilch.core.errors import ZilchError
from zilch.core.names import check_new_name

ENGLAND, SCOTLAND = (
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in f"{region}\x7f")
    for region in ("gbeng", "gbsct")
)


@pytest.mark.parametrize("name", ["\u3164", "\u2800", "\u115f\u1160", "\uffa0 \ufe0f", "\u034f"])
def test_a_name_that_looks_blank(name):
    with pytest.raises(ZilchError, match="looks blank"):
        check_new_name(name, [])


@pytest.mark.parametrize(
    "name", ["Jo Ann\u200d", "jo a\u200cnn", "Jo\u2800Ann", "Jo\u2003Ann", "Jo Ann\u3164", "Jo Ann\U000e0041"]
)
def test_a_name_that_looks_like_another(name):
    with pytest.raises(ZilchError, match="looks just like"):
        check_new_name(name, ["Bo", "Jo Ann"])
    with pytest.raises(ZilchError, match="looks just like"):
        check_new_name("Jo Ann", [name])


@pytest.mark.parametrize("name", ["Joann", "Jö Ann", "❤\ufe0f", "👩\u200d🚀", "하나", "⠁⠝", SCOTLAND])
def test_a_name_that_can_be_told_apart(name):
    check_new_name(name, ["Jo Ann", ENGLAND])


@pytest.mark.parametrize("room", [False, True])
@pytest.mark.parametrize("name", ["\u3164", "Ann\u200d"])
def test_a_new_game_refuses_them(client, name, room):
    answer = client.post("/api/games", json={"players": [{"name": "Ann"}, {"name": name}], "room": room})
    assert answer.status_code == 422
    assert "looks" in answer.json()["detail"]


def test_the_host_cannot_add_one_late(client):
    seated = client.post("/api/games", json={"players": [{"name": "Ann"}]}).json()
    answer = client.post(
        f"/api/games/{seated['id']}/moves",
        json={"seq": 0, "moves": [{"by": "Ann\u200d", "do": "join"}]},
        headers={"Authorization": f"Bearer {seated['token']}"},
    )
    assert answer.status_code == 422
    assert "looks just like" in answer.json()["detail"]


def test_a_record_keeps_them(client):
    record = {"format": 1, "game": "zilch", "players": ["Ann", "Ann\u200d", "\u3164"], "moves": []}
    assert client.post("/api/import", json=record).status_code == 201
