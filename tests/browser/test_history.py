import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from zilch.tables.commands.host import EndGame

from ..rigging import moves
from .screen import KEY, SIZES

EVERY_RULE = {"preset": "cutthroat", "wild": 2, "opening": 500, "min_bank": 300, "third_zilch_penalty": 500}
EVERY_RULE |= {"piggyback": True, "bet": 100, "turn_seconds": 30, "catch_seconds": 10, "nothing": 500}


def bring_in(screen, record):
    text = record if isinstance(record, str) else json.dumps(record)
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    with screen.page.expect_file_chooser() as choosing:
        screen.tap("Import")
    choosing.value.set_files(file)


def saved(screen, button):
    with screen.page.expect_download() as download:
        screen.tap(button)
    return Path(download.value.path()).read_text(encoding="utf-8-sig")


def long_game(players, rounds):
    turns = [f"{name} enter {50 * (turn % 7)}" for turn in range(rounds - 1) for name in players]
    last = [f"{players[0]} last_round", *(f"{name} enter {500 + 50 * len(name)}" for name in players)]
    rules = {"target": 1_000_000}
    return {"players": players, "real_dice": True, "rules": rules, "moves": moves(",".join(turns + last))}


@pytest.mark.parametrize("size", ["phone", "tv"])
@pytest.mark.sampled(every=2)
def test_games_are_imported_summed_exported_and_deleted(open_screen, size):
    screen = open_screen(SIZES[size], reduced_motion="reduce")
    screen.open()
    screen.tap("History")
    screen.sees("None yet.")
    bring_in(screen, {"players": ["A", "B"], "moves": moves("A roll 115234, B bank")})
    screen.sees("move 2: It is A's turn")
    screen.was_refused(422)
    bring_in(screen, long_game(["=Ada", "Bo"], 3))
    screen.sees("Zilch, =Ada won")
    bring_in(screen, {"players": ["A", "B"], "moves": moves("A roll 115234")})
    screen.sees("unfinished, to look at")
    screen.look("history")
    screen.tap("Zilch, unfinished", "Look at it")
    screen.sees("can only be looked at")
    screen.look("look-only")
    screen.page.go_back()

    screen.tap("Players", "=Ada: 1 win in 1 game")
    expect(screen.page.get_by_role("row", name="Bo")).to_have_text("Bo110")
    screen.look("career")
    screen.tap("Close", "Games", "Zilch, =Ada won")
    screen.look("past-game")
    assert json.loads(saved(screen, "Export the record"))["moves"] == long_game(["=Ada", "Bo"], 3)["moves"]
    assert """3,"'=Ada","'=Ada",700,"",750""" in saved(screen, "Export for a spreadsheet")
    screen.tap("Delete", "Delete")
    expect(screen.button("Zilch, =Ada won")).to_have_count(0)


@pytest.mark.server
def test_an_abandoned_game_says_so_and_a_damaged_one_is_deleted(phone, site, home):
    abandoned, damaged = (site.create(players=[{"name": "Ada"}]).id for _ in range(2))
    site.as_host(abandoned, EndGame())
    with closing(sqlite3.connect(home / "zilch.db")) as db, db:
        db.execute("UPDATE tables SET state = '{', rev = rev + 1 WHERE game_id = ?", [damaged])
    phone.open(f"/history#key={KEY}")
    phone.sees("It cannot be read")
    phone.look("damaged-and-abandoned")
    phone.tap("A damaged game", "Delete", "Delete", "Zilch, abandoned")
    expect(phone.page.get_by_text("A damaged game")).to_have_count(0)
    phone.tap("Print the score sheet")
    phone.sees("Zilch: abandoned")


@pytest.mark.sampled(every=2)
@pytest.mark.parametrize(("name", "rules"), [("classic", {}), ("every-rule", EVERY_RULE)])
def test_the_rules_card_and_the_blank_sheet_fit_a_page(phone, name, rules):
    phone.sit_down(**rules)
    for button in ("Rules card", "Blank sheet"):
        phone.tap("What scores", button)
        expect(phone.page.locator(".leaf .scoring-lines")).to_be_visible()
        phone.look(f"{button}-{name}".replace(" ", "-"))
        phone.prints_on_one_page(f"{button}-{name}".replace(" ", "-"))
        phone.tap("Back")


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize(("players", "rounds"), [(4, 22), (12, 30), (2, 150)])
def test_a_finished_sheet_fits_a_page(phone, players, rounds):
    phone.open(f"/history#key={KEY}")
    names = ["Ada", "Bo", "<b>Cy", *(f"Wilhelmina-Josephine-{number}" for number in range(9))]
    bring_in(phone, long_game(names[:players], rounds))
    phone.tap("Zilch, ", "Print the score sheet")
    expect(phone.page.locator(".leaf tbody tr")).to_have_count(rounds)
    phone.look(f"sheet-{players}")
    phone.prints_on_one_page(f"sheet-{players}")
