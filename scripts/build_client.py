"""Hatchling's hook: builds the web client into the package, or stops the install."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatchling loads this file by its path, so its neighbours cannot be imported otherwise.
sys.path.insert(0, str(Path(__file__).parent))
import javascript


class BuildClient(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return javascript.requirements()

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            web = Path(scratch) / "web"
            try:
                javascript.install_packages(web)
                javascript.vite_build(web, "--outDir", Path(self.root) / "src/zilch/server/client")
            except javascript.BuildFailed as failure:
                sys.exit(f"Zilch was not installed, because its web client could not be built. {failure}")
