"""Installs what the checks need, then runs the linters, the type checkers and every test.

With arguments, it runs only pytest, and passes them on.
"""

import os
import shutil
import subprocess
import sys
import tempfile

from environment import (
    BIN,
    PYTHON,
    VENV,
    WEB,
    apt_install,
    find_chromium,
    find_postgres,
    install,
    run,
    when_changed,
)


def prepare() -> str:
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("The checks need Node.js 20 with npm, to build the web client.")
    if not (find_chromium() or (apt_install("chromium") and find_chromium())):
        sys.exit("The browser tests need Chromium or Chrome. Install one, or set ZILCH_CHROMIUM to its path.")
    if not (find_postgres() or (apt_install("postgresql") and find_postgres())):
        sys.exit("The storage tests need PostgreSQL. Install it, or set ZILCH_POSTGRES to its bin folder.")
    install(for_checks=True)
    when_changed(
        "npm",
        [WEB / "package-lock.json"],
        lambda: run(npm, "ci", "--ignore-scripts", cwd=WEB),
        made=WEB / "node_modules",
    )
    return npm


def write_api_types(npm: str) -> None:
    describe = "import json; from zilch.server.app import routes; print(json.dumps(routes().openapi()))"
    description = VENV / "openapi.json"
    description.write_bytes(subprocess.check_output([PYTHON, "-c", describe]))
    run(npm, "run", "--silent", "types", "--", description, cwd=WEB)


def lint(npm: str) -> None:
    run(BIN / "ruff", "check", ".")
    run(BIN / "ruff", "format", "--check", ".")
    run(BIN / "mypy")
    run(BIN / "lint-imports")
    write_api_types(npm)
    run(npm, "run", "--silent", "check", cwd=WEB)


if __name__ == "__main__":
    npm = prepare()
    if len(sys.argv) == 1:
        # Compiled here, beside the linters, the solver is not compiled by each of pytest's workers.
        with tempfile.TemporaryDirectory() as home:
            game = [
                str(PYTHON),
                "-m",
                "zilch",
                "simulate",
                "perfect",
                "points",
                "--games=1",
                "--set=target=100",
            ]
            with subprocess.Popen(game, stdout=subprocess.DEVNULL, env={**os.environ, "ZILCH_HOME": home}):
                lint(npm)
    run(PYTHON, "-m", "pytest", *(sys.argv[1:] or ["-n", "3"]))
