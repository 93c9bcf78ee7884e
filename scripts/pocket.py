"""Builds the pocket edition into a folder, which any static host can serve under any path."""

import argparse
import hashlib
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

import javascript
from environment import PYTHON, ROOT, VENV, install, run

PLATFORM = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:")
"""Those of the Pyodide in `web/package.json`."""
# NumPy has no final release for this platform yet.
NUMPY = "numpy==2.6.0rc1"
PINNED = (
    "annotated-types",
    "cachetools",
    "openskill",
    "pydantic",
    "pydantic_core",
    "typing-inspection",
    "typing_extensions",
)
# Some hosts do not know that .mjs is JavaScript.
RUNTIME = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
}
QUIETLY = ("--quiet", "--disable-pip-version-check")
MARK = "manifest.webmanifest"


def gather_packages(packages: Path) -> None:
    """The engine's sources. The wheels stay in .venv for the next build."""
    pins = [line for line in (ROOT / "constraints.txt").read_text().splitlines() if line.startswith(PINNED)]
    wanted = [NUMPY, *pins]
    wheels = VENV / f"wheels-{hashlib.sha256(repr([wanted, PLATFORM]).encode()).hexdigest()[:12]}"
    if len(list(wheels.glob("*.whl"))) < len(wanted):
        run(PYTHON, "-m", "pip", "download", *QUIETLY, *PLATFORM, "--no-deps", "--dest", wheels, *wanted)
    for wheel in wheels.glob("*.whl"):
        with ZipFile(wheel) as archive:
            archive.extractall(packages)
    shutil.copytree(
        ROOT / "src/zilch", packages / "zilch", ignore=shutil.ignore_patterns("__pycache__", "client")
    )


def build_engine(work: Path, engine: Path, coach: Path) -> None:
    from zilch.pocket.first_answers import first_answers

    gather_packages(work / "packages")
    javascript.run_script(work / "web", "pocket/runPython.mjs", ROOT / "scripts/pack_engine.py", work)
    for name, served_as in RUNTIME.items():
        shutil.copy(work / "web/node_modules/pyodide" / name, engine / served_as)
    for name in ("python_stdlib.zip", "native.zip"):
        shutil.move(work / name, engine)
    shutil.move(work / "numpy.zip", coach)
    (engine / "first-answers.json").write_text(json.dumps(first_answers(), separators=(",", ":")))


def named_by_contents(folder: Path) -> str:
    """Renames it, so that an update never mixes its files with older ones."""
    digest = hashlib.sha256()
    for file in sorted(folder.iterdir()):
        digest.update(file.name.encode() + file.read_bytes())
    return folder.rename(f"{folder}-{digest.hexdigest()[:12]}").name


def build(folder: Path, skipped: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        work, public = Path(scratch), Path(scratch) / "public"
        engine, numpy, tables = (public / name for name in ("engine", "numpy", "tables"))
        for made in (engine, numpy, tables):
            made.mkdir(parents=True)
        javascript.install_packages(work / "web", dev=True)
        build_engine(work, engine, numpy)
        # The solutions are kept for the next build, but not among the user's games.
        os.environ["ZILCH_HOME"] = str(VENV / "solved")
        run(PYTHON, "scripts/solve_presets.py", tables, *(f"--skip={preset}" for preset in skipped))
        shutil.copy(work / "web/pocket/icon-512.png", public)
        counted = [file for file in engine.iterdir() if file.suffix in (".wasm", ".zip")]
        files = {
            "engineBytes": sum(file.stat().st_size for file in counted),
            "engine": f"{named_by_contents(engine)}/",
            "numpy": f"{named_by_contents(numpy)}/numpy.zip",
            "tables": f"{named_by_contents(tables)}/",
        }
        os.environ.update(POCKET_PUBLIC=str(public), POCKET_FILES=json.dumps(files))
        options = ("--config=vite.pocket.config.ts", "--logLevel=warn", f"--outDir={folder}")
        javascript.vite_build(work / "web", *options)
    print(f"The pocket edition is in {folder}. To try it: python3 -m http.server --directory {folder}")


def check_free(folder: Path) -> None:
    """The build empties the folder."""
    if folder.exists() and not (
        folder.is_dir() and (_is_an_earlier_build(folder) or not any(folder.iterdir()))
    ):
        sys.exit(f"{folder} holds something else. Name a new or empty folder, or an earlier build.")


def _is_an_earlier_build(folder: Path) -> bool:
    ours = (
        "assets",
        "engine-",
        "numpy-",
        "tables-",
        "workbox-",
        "icon-512.png",
        "index.html",
        "sw.js",
        MARK,
        ".git",
    )
    return (folder / MARK).exists() and all(file.name.startswith(ours) for file in folder.iterdir())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--skip",
        action="append",
        default=[],
        metavar="PRESET",
        help="leave out its tables, for a quick trial",
    )
    given = parser.parse_args()
    asked = given.folder.resolve()
    check_free(asked)
    if Path(sys.prefix) != VENV:
        install()
        if missing := javascript.requirements():
            run(PYTHON, "-m", "pip", "install", *QUIETLY, *missing)
        run(PYTHON, __file__, asked, *(f"--skip={preset}" for preset in given.skip))
    else:
        try:
            build(asked, given.skip)
        except javascript.BuildFailed as error:
            sys.exit(str(error))
