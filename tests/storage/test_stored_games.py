"""What earlier versions stored must open in this one. The files in cases/stored are never changed."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import MetaData, create_engine

import zilch
from zilch.games.verify import verify
from zilch.league.figures import players
from zilch.storage import postgres
from zilch.storage.database import Database, database_url
from zilch.storage.store import SqlStore
from zilch.tables.arrivals import Arrival
from zilch.tables.commands.play import Play
from zilch.tables.importing import import_game
from zilch.tables.reports import Reports
from zilch.tables.service import Tables
from zilch.tables.state.seats import Caller
from zilch.tables.tokens import device_of
from zilch.tables.views.table_view import typed_view_of

from ..rigging import ROOT
from ..tables.seated import Alarms, AtOnce, run

STORED = ROOT / "tests/cases/stored"
DEVICE = Caller(device_of("the-stored-token"))
FINISHED = "e162c0ca190f1f4f"


def restore(version, file):
    with closing(sqlite3.connect(file)) as db:
        db.executescript((STORED / f"database-{version}.sql").read_text(encoding="utf-8"))


def copy_to_postgres(version, file, url):
    source, target, schema = create_engine(f"sqlite:///{file}"), Database(url, version), MetaData()
    with source.connect() as old, target.transaction(writes=True) as new:
        schema.reflect(old)
        for table in schema.sorted_tables:
            if table.name != "alembic_version" and (rows := old.execute(table.select()).mappings().all()):
                new.execute(table.insert(), rows)
    source.dispose()
    target.close()


@pytest.mark.parametrize("version", [file.stem[-4:] for file in STORED.glob("database-*.jsonl")])
def test_a_stored_database_opens_whole_and_plays_on(database, tmp_path, version):
    url = database_url(database)
    if url.drivername == postgres.DRIVER:
        restore(version, tmp_path / "old.db")
        copy_to_postgres(version, tmp_path / "old.db", url)
    else:
        restore(version, url.database)
    with closing(SqlStore(database)) as store:
        tables = Tables(store, Alarms(), AtOnce())
        corrections = []
        for line in (STORED / f"database-{version}.jsonl").read_text(encoding="utf-8").splitlines():
            expected = json.loads(line)
            file, view = (
                expected.pop("record"),
                typed_view_of(run(tables.visit(expected["id"], DEVICE)), DEVICE, 0),
            )
            assert {field: view[field] for field in expected} == expected
            [listed] = [row for row in run(store.history.of_evening(view.id)) if row.id == view.id]
            assert listed.summary.get("placings", {}) == view.placings
            assert bool(view.placings) == bool(view.winners)
            if file:
                record = zilch.Record.read((STORED / file).read_bytes())
                exported = run(Reports(tables).record(view.id, DEVICE))
                assert exported.moves == record.moves
                for old_or_new in (record, exported):
                    arrival = Arrival(tables, "the-stored-token")
                    assert run(import_game(arrival, old_or_new.to_json().encode())).id == view.id
                assert zilch.replay(record).result.scores == view.scores
                assert not view.over or verify(record).verified
            if view.legal and not view.real_dice:
                played = run(tables.change(view.id, DEVICE, Play(seq=view.seq, moves=view.legal[:1])))
                assert played.match.seq == view.seq + 1
            corrections += [note.text for note in view.corrections]
        assert run(store.rule_sets.of(DEVICE.device, "zilch"))["Grandma"]["opening"] == 350
        assert [one.games for one in run(players(tables, DEVICE, None, "Zoë"))] == [2]
        assert corrections == ["Ada's turn in round 1 was changed from +500 to +450."]


def test_an_old_import_is_marked_and_still_counts(home, command):
    home.mkdir()
    restore("0005", home / "zilch.db")
    with closing(sqlite3.connect(home / "zilch.db")) as db, db:
        db.execute("UPDATE events SET at = 5 WHERE game_id = ?", [FINISHED])
        db.execute("UPDATE games SET created_at = 5 WHERE id = ?", [FINISHED])
    found = command("history", "--json").json
    assert [game["id"] for game in found["games"] if game["imported"]] == [FINISHED]
    assert "Mabel" in [player["name"] for player in found["players"]]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET summary = '{\"over' WHERE id = :id",
        "UPDATE games SET summary = '[]', played_at = 'noon' WHERE id = :id",
        "UPDATE games SET summary = CAST(x'ff00' AS TEXT), setup = x'fe' WHERE id = :id",
        "UPDATE tables SET state = '{\"seats\": 5}' WHERE game_id = :id",
        "UPDATE tables SET state = 'x' WHERE game_id = :id",
        "UPDATE events SET body = '{', kind = 'correction' WHERE game_id = :id",
        "UPDATE results SET best_turn = 'many', won = 0.5 WHERE game_id = :id",
    ],
)
@pytest.mark.sampled(every=2)
def test_one_damaged_row_breaks_no_list_and_can_be_deleted(home, command, damage):
    home.mkdir()
    restore("0005", home / "zilch.db")
    with closing(sqlite3.connect(home / "zilch.db")) as db, db:
        db.execute(damage, {"id": FINISHED})
    found = command("history", "--json").json
    assert len(found["games"]) == 8
    assert "Ada" in [player["name"] for player in found["players"]]
    assert FINISHED in command("history").out
    assert "Against" in command("history", "--player", "Ada").out
    exported = command("export", FINISHED)
    assert exported.status == 0 or "damaged" in exported.refusal
    assert command("delete", FINISHED).out == "Deleted.\n"
    assert FINISHED not in command("history").out


def test_a_game_stored_before_rooms_and_seeds_opens_and_plays_on(home, command):
    home.mkdir()
    restore("0002", home / "zilch.db")
    out = command("play", "--resume", "--record", home / "game.json", typed="b\n").out
    assert "Ada: 200   Mabel: 700" in out
    assert "Ada banked" in out
    assert "no hash of a seed" in command("verify", home / "game.json").refusal


@pytest.mark.parametrize(
    ("sentence", "points"),
    [
        ("Ada's turn in round 1 was changed from farkle to +1,250. Later turns were dropped.", [0, 1250]),
        ("x was changed from +1 to +2.'s turn in round 1 was changed from +10,000 to bust.", [10_000, 0]),
    ],
)
def test_a_correction_that_was_stored_as_a_sentence_becomes_data(tmp_path, sentence, points):
    restore("0005", file := tmp_path / "old.db")
    with closing(sqlite3.connect(file)) as db:
        with db:
            db.execute(
                "UPDATE events SET body = json_set(body, '$.text', ?) WHERE kind = 'correction'", [sentence]
            )
        SqlStore(str(file)).close()
        body = json.loads(db.execute("SELECT body FROM events WHERE kind = 'correction'").fetchone()[0])
    assert [body["points_before"], body["points_after"]] == points
    assert "text" not in body
