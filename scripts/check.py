"""Installs what the checks need, then runs the linters, the type checkers and every test.

With arguments, it runs only pytest, and passes them on.
"""

import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from environment import (
    BIN,
    PYTHON,
    ROOT,
    VENV,
    WEB,
    apt_install,
    ensure_venv,
    find_chromium,
    find_firefox,
    find_postgres,
    install,
    run,
    when_changed,
)

# By Debian's package: how it is found, and what to do where apt cannot install it.
_PROGRAMS: dict[str, tuple[Callable[[], object], str]] = {
    "chromium-headless-shell": (
        find_chromium,
        "Install Chromium or Chrome, or set ZILCH_CHROMIUM to its path.",
    ),
    "postgresql": (find_postgres, "Install PostgreSQL, or set ZILCH_POSTGRES to its bin folder."),
}
if sys.platform == "linux":
    _PROGRAMS |= {
        "firefox-esr": (find_firefox, "Install Firefox, or set ZILCH_FIREFOX to its path."),
        "webkit2gtk-driver": (lambda: shutil.which("WebKitWebDriver"), "Install WebKitGTK's WebDriver."),
        "xvfb": (lambda: shutil.which("Xvfb"), "Install Xvfb."),
    }


def install_programs() -> None:
    if missing := [package for package, (find, _) in _PROGRAMS.items() if not find()]:
        apt_install(*missing)
    for package, (find, advice) in _PROGRAMS.items():
        if not find():
            sys.exit(f"The tests need Debian's {package}, or the like. {advice}")


def install_web_tools(npm: str) -> None:
    when_changed(
        "npm",
        [WEB / "package-lock.json"],
        lambda: run(npm, "ci", "--ignore-scripts", cwd=WEB),
        made=WEB / "node_modules",
    )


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


def build_pocket(*, thorough: bool) -> None:
    """For its browser tests."""
    patterns = ("src/**/*.py", "scripts/*.py", "constraints.txt", "web/*.*", "web/pocket/*", "web/src/**/*.*")
    sources = [file for pattern in patterns for file in ROOT.glob(pattern) if file.name != "schema.d.ts"]
    folder = VENV / "pocket"
    # These tables take most of the solving, and no test of this run asks for them.
    skipped = ["lucky-number", "arcade", *([] if thorough else ["cutthroat", "strategist", "ten-thousand"])]
    build = (PYTHON, "scripts/pocket.py", folder, *(f"--skip={preset}" for preset in skipped))
    when_changed("pocket", sources, lambda: run(*build), made=folder, how=repr(skipped))


def compile_once() -> None:
    """The solver, the simulator and the vector environment. Otherwise each of pytest's workers would."""
    tiny = "rules={'target': 100}"
    simulate = f"zilch.simulate(['perfect', 'points'], 1, {tiny})"
    run(PYTHON, "-c", f"import zilch; {simulate}; zilch.learn.vector_env(1, {tiny}).reset()")


def main(asked: list[str]) -> None:
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("The checks need Node.js 20 with npm, to build the web client.")

    def prepare_web() -> None:
        """Vitest needs no Python, so it runs while pip does."""
        install_web_tools(npm)
        if not asked:
            run(npm, "test", "--silent", cwd=WEB)

    ensure_venv()
    with ThreadPoolExecutor() as pool:
        programs, web_tools = pool.submit(install_programs), pool.submit(prepare_web)
        install(for_checks=True)
        compiled = pool.submit(compile_once)
        pocket = pool.submit(build_pocket, thorough="--thorough" in asked)
        web_tools.result()
        if not asked:
            lint(npm)
        for step in (programs, compiled, pocket):
            step.result()
    run(PYTHON, "-m", "pytest", *(asked or ["-n", "4"]))


if __name__ == "__main__":
    main(sys.argv[1:])
