"""Hatchling's hook: builds the web client into the package, if Node.js is there to do it."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

OLDEST_NODE = 20


def has_node() -> bool:
    node = shutil.which("node")
    if node is None or shutil.which("npm") is None:
        return False
    version = subprocess.run([node, "--version"], capture_output=True, text=True, check=False).stdout
    major = version.lstrip("v").partition(".")[0]
    return major.isdigit() and int(major) >= OLDEST_NODE


class BuildClient(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not has_node():
            self.app.display_warning(f"No Node.js {OLDEST_NODE} with npm: Zilch will lack its web client.")
            return
        root, npm = Path(self.root), shutil.which("npm") or "npm"
        client = root / "src/zilch/server/client"
        # Building in a copy leaves a developer's node_modules alone.
        with tempfile.TemporaryDirectory() as scratch:
            web = Path(scratch) / "web"
            shutil.copytree(root / "web", web, ignore=shutil.ignore_patterns("node_modules"))
            subprocess.run(
                [npm, "ci", "--omit=dev", "--ignore-scripts", "--prefer-offline"], cwd=web, check=True
            )
            subprocess.run([npm, "run", "build", "--", "--outDir", str(client)], cwd=web, check=True)
