"""The package, installed outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig

import httpx
import pytest

from ..processes import served
from ..rigging import ROOT

pytestmark = pytest.mark.install


def run(*command, **options):
    done = subprocess.run(
        [str(part) for part in command], capture_output=True, text=True, check=False, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """A git repository of the working tree, so without anything that was built."""
    copy = tmp_path / "repository"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "All"]):
        run("git", *step, cwd=copy)
    return copy


def assert_serves_the_client(program, **options):
    with (
        served("--port", 0, "--no-browser", program=program, **options) as (_, address),
        httpx.Client(base_url=address, trust_env=False, timeout=60) as http,
    ):
        wanted = ["/"]
        for path in wanted:
            wanted += set(re.findall(r"/assets/[\w.-]+", http.get(path).raise_for_status().text)) - set(
                wanted
            )
        assert {path.rpartition(".")[2] for path in wanted} == {"/", "js", "css", "svg", "woff2"}
        assert http.post("/api/games", json={"players": [{"name": "A"}]}).status_code == 201


@pytest.mark.parametrize("source", ["git", "wheel"])
@pytest.mark.sampled(every=2)
def test_an_installed_zilch_serves_the_whole_client(source, repository, tmp_path):
    package = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=repository)
        (package,) = repository.glob("dist/*.whl")
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pip = (sys.executable, "-m", "pip", "--python", venv / "bin/python")
    if source == "wheel":
        run(*pip, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", package)
    else:
        # The wheel shows that the dependencies are all declared, so these are borrowed.
        run(*pip, "install", "--no-deps", package)
        (next(venv.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    shutil.rmtree(repository)

    assert_serves_the_client([venv / "bin/zilch"], cwd=tmp_path)


@pytest.mark.thorough
def test_with_only_python_the_first_command_serves_the_client(repository, tmp_path):
    """It fetches Deno and every dependency."""
    python = tmp_path / "only-python/python3"
    python.parent.mkdir()
    python.symlink_to(os.path.realpath(sys.executable))
    only_python = {**os.environ, "PATH": str(python.parent)}
    assert_serves_the_client([python, "scripts/play.py"], cwd=repository, env=only_python)
    assert not list(repository.glob(".venv/bin/deno"))


@pytest.mark.parametrize(
    ("node", "sentence"),
    [
        (None, "It takes Node.js 18 or later"),
        ("v16.20.2", "It takes Node.js 18 or later"),
        ("v18.0.0", "packages could not be fetched"),
    ],
)
@pytest.mark.sampled(every=3)
def test_without_a_client_nothing_is_built(node, sentence, repository, tmp_path):
    """Hatchling by itself fetches no Deno, and this npm always fails."""
    for name, line in {"node": f"echo {node}", "npm": "exit 1"}.items() if node else ():
        (tmp_path / name).write_text(f"#!/bin/sh\n{line}\n")
        (tmp_path / name).chmod(0o755)
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    done = subprocess.run(
        build, cwd=repository, env={"PATH": str(tmp_path)}, capture_output=True, text=True, check=False
    )
    assert done.returncode == 1
    assert done.stderr.startswith("Zilch was not installed")
    assert sentence in done.stderr
    assert not list(repository.glob("dist/*.whl"))
