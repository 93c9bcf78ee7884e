"""What earlier versions stored must open in this one. The files in cases/stored are never changed."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import MetaData, create_engine

import zilch
from zilch.games.verify import verify
from zilch.storage import postgres
from zilch.storage.database import database_url, migrate, transaction
from zilch.storage.store import Store
from zilch.tables.history import players
from zilch.tables.seats import Caller
from zilch.tables.tables import Tables
from zilch.tables.tokens import device_of

from ..rigging import ROOT

STORED = ROOT / "tests/cases/stored"
DEVICE = Caller(device_of("the-stored-token"))


def restore(version, file):
    with closing(sqlite3.connect(file)) as db:
        db.executescript((STORED / f"database-{version}.sql").read_text(encoding="utf-8"))


def copy_to_postgres(version, file, url):
    source, target, schema = create_engine(f"sqlite:///{file}"), postgres.engine_for(url), MetaData()
    with source.connect() as old, transaction(target, writes=True) as new:
        migrate(new, to=version)
        schema.reflect(old)
        for table in schema.sorted_tables:
            if table.name != "alembic_version" and (rows := old.execute(table.select()).mappings().all()):
                new.execute(table.insert(), rows)
    source.dispose()
    target.dispose()


@pytest.mark.parametrize("version", [file.stem[-4:] for file in STORED.glob("database-*.jsonl")])
def test_a_stored_database_opens_whole_and_plays_on(database, tmp_path, version):
    url = database_url(database)
    if url.drivername == postgres.DRIVER:
        restore(version, tmp_path / "old.db")
        copy_to_postgres(version, tmp_path / "old.db", url)
    else:
        restore(version, url.database)
    with closing(Store(database)) as store:
        tables = Tables(store)
        for line in (STORED / f"database-{version}.jsonl").read_text(encoding="utf-8").splitlines():
            expected = json.loads(line)
            file, view = expected.pop("record"), tables.view(expected["id"], DEVICE)
            assert {field: view[field] for field in expected} == expected
            if file:
                record = zilch.Record.read((STORED / file).read_bytes())
                assert tables.record(view.id, DEVICE).moves == record.moves
                assert zilch.replay(record).result.scores == view.scores
                assert not view.over or verify(record).verified
            if view.legal and not view.real_dice:
                assert tables.play(view.id, DEVICE, view.seq, view.legal[:1]).seq == view.seq + 1
        assert store.rule_sets.of(DEVICE.device, "zilch")["Grandma"]["opening"] == 350
        assert [one.games for one in players(tables, DEVICE, None, "Zoë")] == [2]


def test_a_game_stored_before_rooms_and_seeds_opens_and_plays_on(home, command):
    home.mkdir()
    restore("0002", home / "zilch.db")
    out = command("play", "--resume", "--record", home / "game.json", typed="b\n").out
    assert "Ada: 200   Mabel: 700" in out
    assert "Ada banked" in out
    assert "no hash of a seed" in command("verify", home / "game.json").refusal
