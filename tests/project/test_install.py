"""The package, installed outside the checkout."""

import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile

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


@pytest.mark.parametrize("source", ["wheel", "git"])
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

    with (
        served("--port", 0, "--no-browser", program=[venv / "bin/zilch"], cwd=tmp_path) as (_, address),
        httpx.Client(base_url=address, trust_env=False, timeout=60) as http,
    ):
        wanted = ["/"]
        for path in wanted:
            wanted += set(re.findall(r"/assets/[\w.-]+", http.get(path).raise_for_status().text)) - set(
                wanted
            )
        assert {path.rpartition(".")[2] for path in wanted} == {"/", "js", "css", "svg", "woff2"}
        assert http.post("/api/games", json={"players": [{"name": "A"}]}).status_code == 201


def test_without_node_the_library_still_builds(repository, tmp_path):
    run(
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "--target",
        "wheel",
        cwd=repository,
        env={"PATH": str(tmp_path)},
    )
    with zipfile.ZipFile(next(repository.glob("dist/*.whl"))) as wheel:
        assert "zilch/cli/play.py" in wheel.namelist()
        assert not any("client" in name for name in wheel.namelist())
