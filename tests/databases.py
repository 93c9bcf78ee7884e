"""A real PostgreSQL of the tests' own, on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path
from urllib.parse import quote

import psycopg

sys.path.append(str(Path(__file__).parent.parent / "scripts"))
from environment import find_postgres


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, *, syncs=False):
        """Without `syncs` it is quicker, and survives its own crash but not the computer's."""
        self._programs = find_postgres()
        assert self._programs, "These tests need PostgreSQL; scripts/check.py installs it."
        self.folder, self.port, self._names = Path(tempfile.mkdtemp()), free_port(), count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={'on' if syncs else 'off'}"

    def __enter__(self):
        self._run("initdb", "--no-sync", "--auth=trust", "--username=zilch", "--encoding=UTF8", "--no-locale")
        rules = self.folder / "data/pg_hba.conf"
        rules.write_text("host all guarded 127.0.0.1/32 scram-sha-256\n" + rules.read_text())
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", self._options)

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self, password=None):
        name = f"games_{next(self._names)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name}")
            if password:
                db.execute(f"CREATE ROLE guarded LOGIN SUPERUSER PASSWORD '{password}'")
                return self._url(name).replace("zilch@", f"guarded:{quote(password)}@")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://zilch@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self.folder, stdout=subprocess.DEVNULL, check=True)
