"""Keeps `.venv` installed from this checkout, for `play.py` and `check.py`."""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
WEB = ROOT / "web"


def run(*command: object, cwd: Path = ROOT) -> None:
    """Stops the script if the command fails."""
    if status := subprocess.run([str(part) for part in command], cwd=cwd, check=False).returncode:
        print(f"Failed: {' '.join(map(str, command))}", file=sys.stderr)
        sys.exit(status)


def when_changed(
    name: str, files: Iterable[Path], step: Callable[[], None], *, made: Path, how: str = ""
) -> None:
    """Runs a step unless it has run in the same way on the same files, and what it made is still there."""
    digest = hashlib.sha256(f"{ROOT}{how}".encode())
    for file in sorted(files):
        digest.update(file.name.encode() + file.read_bytes())
    stamp = VENV / f"{name}.stamp"
    if not (made.exists() and stamp.exists() and stamp.read_text() == digest.hexdigest()):
        step()
        stamp.write_text(digest.hexdigest())


def ensure_venv() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Zilch needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if (platform.system(), platform.machine()) == ("Darwin", "x86_64") and sys.version_info >= (3, 14):
        sys.exit("On an Intel Mac, Zilch needs Python 3.11 to 3.13, since Numba is not made for later ones.")
    if not (PYTHON.exists() and shutil.which("pip", path=BIN)):
        _make_venv()


def install(*, for_checks: bool = False) -> None:
    ensure_venv()

    def pip_install() -> None:
        print("Installing Zilch into .venv. The first time takes a minute.", file=sys.stderr, flush=True)
        quietly = ("--quiet", "--disable-pip-version-check")
        run(
            PYTHON,
            "-m",
            "pip",
            "install",
            *quietly,
            "-c",
            "constraints.txt",
            "-e",
            ".[dev,learn,postgres]" if for_checks else ".",
        )
        # pip compiles only what it copies, and some systems forbid Python to do it on first use.
        run(PYTHON, "-m", "compileall", "-q", "src")

    sources = [ROOT / "pyproject.toml", ROOT / "constraints.txt", *WEB.glob("*.*"), *WEB.glob("src/**/*.*")]
    sources = [file for file in sources if file.is_file() and file.name != "schema.d.ts"]
    made = ROOT / "src/zilch/server/client"
    when_changed("checks" if for_checks else "play", sources, pip_install, made=made)


def _make_venv() -> None:
    if subprocess.run([sys.executable, "-m", "venv", "--clear", str(VENV)], check=False).returncode == 0:
        return
    # Debian and Ubuntu ship Python without this part of its standard library.
    if not apt_install(f"python3.{sys.version_info.minor}-venv"):
        sys.exit(
            "Python cannot make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv"
        )
    run(sys.executable, "-m", "venv", "--clear", VENV)


def apt_install(*packages: str) -> bool:
    """Whether they could be installed, which takes apt and root."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    print(f"Installing {', '.join(packages)} with apt.", file=sys.stderr, flush=True)
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    command = ["apt-get", "install", "-y", "-qq", *packages]
    unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=unattended, stdout=subprocess.DEVNULL, check=False).returncode == 0


def find_chromium() -> str | None:
    mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
    # The headless shell opens a page in half the time.
    usual = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome", mac)
    names = [os.environ.get("ZILCH_CHROMIUM"), *usual]
    return next((found for name in names if name and (found := shutil.which(name))), None)


def find_firefox() -> str | None:
    names = [os.environ.get("ZILCH_FIREFOX"), "firefox-esr", "firefox"]
    return next((found for name in names if name and (found := shutil.which(name))), None)


def find_postgres() -> Path | None:
    """The folder of the server's programs, which Debian keeps off the path."""
    folders = [
        os.environ.get("ZILCH_POSTGRES"),
        None,
        *sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1],
    ]
    found = (shutil.which("initdb", path=folder) for folder in folders)
    return next((Path(initdb).resolve().parent for initdb in found if initdb), None)
