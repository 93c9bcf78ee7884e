"""What set-up is told: the game menu, and the editor's complaints."""

import pytest

from ..games.zilch.test_rules import NO_COMBOS
from .party import Party


def problems(client, game="zilch", **keys):
    answer = client.post(f"/api/menu/{game}/form", json=keys).json()
    assert (answer["checked"] is None) == bool(answer["problems"])
    return answer["problems"]


def test_every_preset_stands_under_one_name_in_the_menu(client):
    choices = client.get("/api/menu").json()
    for game in {choice["game"] for choice in choices}:
        listed = [preset["name"] for one in choices if one["game"] == game for preset in one["presets"]]
        presets = client.get(f"/api/menu/{game}").json()["presets"]
        assert sorted(listed) == sorted(preset["name"] for preset in presets)
    by_title = {one["title"]: {preset["name"]: preset for preset in one["presets"]} for one in choices}
    assert list(by_title["Farkle"]) == ["farkle"]
    assert by_title["Zilch"]["lucky-number"]["keys"]["target"] == 20_000
    assert by_title["Zilch"]["lucky-number"]["wild_targets"] == {"1": 10_000, "5": 10_000}


def test_every_wrong_value_is_marked_and_named_by_its_label(client):
    assert problems(client, triples=[1, "lots", 3, 4, 5, 6], min_bank="-5") == [
        {
            "text": '"Minimum bank" should be from 0 to 1,000,000.',
            "keys": ["min_bank"],
            "part": None,
            "face": None,
        },
        {
            "text": '"Three alike: 2s" should be a whole number, not "lots".',
            "keys": ["triples"],
            "part": 1,
            "face": None,
        },
    ]
    assert problems(client, target="3.000") == []


def test_each_wrong_number_by_face_is_marked(client):
    found = problems(client, more_of_a_kind=[[1, 2, "", 4, 5, 6], "-1", 3000])
    assert [(one["text"].split('"')[1], one["part"], one["face"]) for one in found] == [
        ("Four to six alike: Four 3s", 0, 2),
        ("Four to six alike: Five", 1, None),
    ]


@pytest.mark.parametrize(
    ("keys", "marked", "words"),
    [
        ({"dice": "5", "instant_win": ["6x1"]}, ["instant_win", "dice"], '"Instant win" asks for six 1s'),
        ({"exact_finish": True, "steal": True}, ["exact_finish", "steal"], 'not go with "Exact finish"'),
        ({"exact_finish": True, "target": 5025}, ["exact_finish", "target"], '"Target" (5,025)'),
    ],
)
def test_both_keys_of_a_clash_are_marked(client, keys, marked, words):
    (problem,) = problems(client, **keys)
    assert problem["keys"] == marked
    assert words in problem["text"]


@pytest.mark.parametrize("game", ["zilch", "bunco", "liars-dice", "martinetti", "chicago"])
def test_no_complaint_of_any_form_names_a_key(client, game):
    for section in client.get(f"/api/menu/{game}").json()["form"]:
        for field in section["fields"]:
            (problem,) = problems(client, game, **{field["key"]: "lots"})
            assert problem["keys"] == [field["key"]]
            assert problem["text"].startswith(f'"{field["title"]}" should be')


@pytest.mark.parametrize(
    ("keys", "marked", "words"),
    [
        ({"straight": 1500, "hot_dice": "must"}, ["hot_dice"], '"Hot dice" is "Must be rolled"'),
        ({"full_house": 750, "opening": 800, "min_bank": 300}, ["opening"], "a bank needs 800"),
        ({}, [], "No roll scores"),
    ],
)
def test_rules_that_make_no_game_together(client, keys, marked, words):
    (problem,) = problems(client, **NO_COMBOS | keys)
    assert problem["keys"] == marked
    assert words in problem["text"]


@pytest.mark.parametrize(
    ("game", "keys", "words"),
    [
        ("liars-dice", {"bid_ones": True, "ones_wild": False}, '"Bids on ones" needs "Ones are wild"'),
        ("liars-dice", {"palifico": True, "dice_each": 1}, '"Palifico" needs "Dice each"'),
        ("chicago", {"coasters": True, "rotation": True}, '"Coasters" cannot go with "Rotation"'),
    ],
)
def test_options_that_contradict_each_other(client, game, keys, words):
    (problem,) = problems(client, game, **keys)
    assert problem["keys"] == list(keys)
    assert words in problem["text"]


def test_dudo_says_what_it_is_sold_as(client):
    (dudo,) = (choice for choice in client.get("/api/menu").json() if choice["title"] == "Dudo")
    assert "sold as Perudo" in dudo["idea"]


def test_centennial_stands_in_the_menu_under_its_own_name(client):
    choices = client.get("/api/menu").json()
    menu = {one["title"]: [preset["name"] for preset in one["presets"]] for one in choices}
    assert (menu["Centennial"], menu["Martinetti"]) == (["centennial"], ["classic", "sharp-eyed"])


def test_a_program_is_still_told_the_key(client):
    refused = client.post("/api/games", json={"players": [{"name": "A"}], "rules": {"min_bank": -5}})
    assert refused.json() == {"detail": '"min_bank" should be from 0 to 1,000,000.'}


@pytest.mark.parametrize(("name", "words"), [("\u3164", "looks blank"), ("A\u200d", 'looks just like "A"')])
def test_a_room_refuses_a_name_that_cannot_be_told_apart(client, name, words):
    party = Party(client, "A", start=False)
    assert words in party.join(name).json()["detail"]
    assert list(party.host.seats()) == ["A"]
