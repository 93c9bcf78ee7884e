import json


def test_a_score_is_kept_mended_listed_exported_imported_and_deleted(command):
    typed = "275\nn\n1 000\nz\nfix 1 bo 450\nr\n115234\nb\n2.000\n0\n"
    played = command("play", "Ada", "Bo", "--real-dice", "--set", "target=2000", typed=typed)
    assert "No turn can make 275" in played.out
    (game,) = command("history", "--json").json["games"]
    assert (game["scores"], game["winners"]) == ({"Ada": 1250, "Bo": 2450}, ["Bo"])
    assert "Against Ada: won 1 and lost 0 of 1" in command("history", "--player", "bo").out

    record = command("export", game["id"]).out
    assert json.loads(record)["real_dice"]
    assert '2,"Bo","Bo",2000,"",2450' in command("export", game["id"], "--csv").out
    copy = command("import", "-", typed=record).out.split()[-1].rstrip(".")
    assert command("export", copy).out == record
    command("delete", game["id"])
    assert game["id"] not in command("history").out
    assert command("export", game["id"]).refusal == "There is no such game here."


def test_a_game_is_resumed_by_its_id(command):
    command("play", "Ada", "Bo", "--real-dice", typed="500\n")
    (game,) = command("history", "--json").json["games"]
    command("play", "Cy", "--real-dice")
    assert "Bo banked 300." in command("play", "--saved", game["id"], typed="300\n").out


def test_the_last_turn_of_a_game_can_be_mended(command):
    typed = "500\n300\nfix 1 bo 1 500\nu\nfix 1 Bo z\nu\nu\n550\n\n"
    played = command("play", "Ada", "Bo", "--real-dice", "--set", "target=500", typed=typed)
    assert ("+1,500" in played.out, "The correction is undone." in played.out) == (True, True)
    assert command("history", "--json").json["games"][0]["scores"] == {"Ada": 500, "Bo": 550}
