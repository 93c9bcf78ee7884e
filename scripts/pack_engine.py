"""Runs under Pyodide, and packs the modules that the pocket edition uses as bytecode.

Their sources are in /work/packages, and the archives go to /work.
"""

import dis
import importlib
import importlib.util
import marshal
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

WORK = Path("/work")
PACKAGES = WORK / "packages"
# A library of machine code cannot be imported from an archive, so these packages are unpacked.
ARCHIVES = {"pydantic_core": "native.zip", "numpy": "numpy.zip"}
LIBRARY = "python_stdlib.zip"
# Found by name, so that no import statement shows them.
BY_NAME = [
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    "_strptime",
    "zoneinfo",
]
# Only for a person at Python's own prompt, or for a computer that has processes and a network.
NEVER_NEEDED = (
    "email",
    "plistlib",
    "xmlrpc",
    "_pyrepl",
    "argparse",
    "doctest",
    "http",
    "multiprocessing",
    "pdb",
    "pydoc",
    "unittest",
    "urllib.request",
    "zilch.strategy.laboratory",
    "zilch.strategy.simulator",
)


def path_of(name: str) -> str:
    return name.replace(".", "/") + ("/__init__" if hasattr(sys.modules[name], "__path__") else "")


@cache
def code_of(name: str) -> CodeType:
    spec = sys.modules[name].__spec__
    source = spec.loader.get_source(spec.name)  # type: ignore[union-attr]
    return compile(source or "", f"{path_of(name)}.py", "exec", dont_inherit=True)


def imports_in(code: CodeType, package: str) -> Iterator[str]:
    """Also those inside functions, which have not run yet."""
    before: list[dis.Instruction] = []
    has_imports = dis.opmap["IMPORT_NAME"] in code.co_code[::2]
    for step in dis.get_instructions(code) if has_imports else ():
        if step.opname == "IMPORT_NAME":
            level, names = (one.argval for one in before[-2:])
            module = importlib.util.resolve_name("." * level + step.argval, package)
            yield from (module, *(f"{module}.{name}" for name in names or ()))
        if step.opname != "EXTENDED_ARG":
            before.append(step)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from imports_in(inner, package)


def loaded() -> dict[str, Path]:
    """The modules that came from a file, and not from the interpreter itself."""
    specs = {name: getattr(module, "__spec__", None) for name, module in sys.modules.items()}
    return {
        name: Path(spec.origin)
        for name, spec in specs.items()
        if spec and spec.name == name and spec.has_location
    }


def load_what_is_used() -> None:
    for name in (*BY_NAME, "zilch.pocket.browser", "numpy"):
        importlib.import_module(name)
    for package in map(importlib.import_module, ("zilch.strategy.bots", "zilch.strategy.coach")):
        for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    searched: set[str] = set()
    while fresh := {name for name, file in loaded().items() if file.suffix == ".py"} - searched:
        searched |= fresh
        for name in fresh:
            for wanted in imports_in(code_of(name), sys.modules[name].__package__ or ""):
                if is_worth_following(name, wanted):
                    # Some are only names in a module, and some are for other systems.
                    with suppress(ImportError):
                        importlib.import_module(wanted)


def is_worth_following(importer: str, wanted: str) -> bool:
    """NumPy and Pydantic mention all of their parts, such as version 1 and the test tools."""
    return not (
        importer.startswith("numpy") or wanted.startswith((*NEVER_NEEDED, "pydantic.v1", "pydantic.mypy"))
    )


def pack() -> None:
    archives = {name: ZipFile(WORK / name, "w") for name in (LIBRARY, *ARCHIVES.values())}
    for name, file in sorted(loaded().items()):
        if file.suffix == ".py":
            path = f"{path_of(name)}.pyc"
            contents = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code_of(name))
        else:
            path, contents = str(file.relative_to(PACKAGES)), file.read_bytes()
        archives[ARCHIVES.get(name.partition(".")[0], LIBRARY)].writestr(
            ZipInfo(path), contents, ZIP_DEFLATED
        )
    for archive in archives.values():
        archive.close()


sys.dont_write_bytecode = True
sys.path.append(str(PACKAGES))
load_what_is_used()
pack()
