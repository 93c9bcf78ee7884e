"""Builds `web/` with Node.js where there is one, and otherwise with Deno from PyPI."""

import os
import shutil
import subprocess
from functools import cache
from importlib import metadata
from pathlib import Path

WEB = Path(__file__).resolve().parent.parent / "web"
OLDEST_NODE = 18
DENO = "deno>=2.9,<3"
# Deno runs npm too, so both runtimes install exactly what package-lock.json says.
NPM_FOR_DENO = "npm:npm@10.9.11"


class BuildFailed(Exception):
    """Its message is a sentence for whoever is installing."""


def requirements() -> list[str]:
    """What pip must install beside this Python before the rest of this module can work."""
    return [] if _find_node() else [DENO]


def install_packages(folder: Path, *, dev: bool = False) -> None:
    """Copies `web/` to a new folder, which leaves a developer's node_modules alone, and installs there."""
    shutil.copytree(WEB, folder, ignore=shutil.ignore_patterns("node_modules"))
    if _find_node():
        npm = [shutil.which("npm") or "npm"]
    else:
        npm = [*_deno_run(), "--no-config", "--node-modules-dir=none", NPM_FOR_DENO]
    which = "--include=dev" if dev else "--omit=dev"
    _run(
        [*npm, "ci", which, "--ignore-scripts", "--prefer-offline"],
        folder,
        "The web client's packages could not be fetched with npm. Check the internet connection.",
    )


def vite_build(folder: Path, *arguments: object) -> None:
    run_script(folder, "node_modules/vite/bin/vite.js", "build", *arguments)


def run_script(folder: Path, script: object, *arguments: object) -> None:
    """Runs in a folder that `install_packages` has made, whose packages a script inside it can import."""
    node = _find_node()
    runtime = [node] if node else _deno_run()
    _run([*runtime, script, *arguments], folder, f"{script} failed, for the reason above.")


@cache
def _find_node() -> str | None:
    """Only one that is new enough and has npm, which Debian packages apart."""
    node = shutil.which("node")
    if node is None or shutil.which("npm") is None:
        return None
    try:
        version = subprocess.run([node, "--version"], capture_output=True, text=True, check=False).stdout
    except OSError:
        return None
    major = version.lstrip("v").partition(".")[0]
    return node if major.isdigit() and int(major) >= OLDEST_NODE else None


def _deno_run() -> list[str]:
    # The package's own `find_deno_bin` does not look where pip puts a build's requirements.
    try:
        files = metadata.files("deno") or []
        deno = next(file for file in files if file.name in ("deno", "deno.exe"))
    except (metadata.PackageNotFoundError, StopIteration):
        needs = f"It takes Node.js {OLDEST_NODE} or later with npm, or else `pip install '{DENO}'`."
        raise BuildFailed(needs) from None
    return [os.path.normpath(deno.locate()), "run", "--allow-all", "--no-lock"]


def _run(command: list[object], folder: Path, failure: str) -> None:
    environment = {**os.environ, "DENO_NO_UPDATE_CHECK": "1"}
    try:
        subprocess.run([str(part) for part in command], cwd=folder, env=environment, check=True)
    except subprocess.CalledProcessError:
        raise BuildFailed(failure) from None
    except OSError as error:
        raise BuildFailed(f"{command[0]} could not be run: {error.strerror}.") from None
