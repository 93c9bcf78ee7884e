"""The pins and the ranges agree on computers that CI is not."""

import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ..rigging import ROOT


def in_force(lines, computer):
    requirements = (Requirement(line) for line in lines if not line.startswith("#"))
    return [one for one in requirements if not one.marker or one.marker.evaluate(computer)]


@pytest.mark.parametrize(
    ("system", "machine", "python", "numba", "numpy"),
    [
        ("linux", "x86_64", "3.11", "0.68", "2.4"),
        ("darwin", "x86_64", "3.13", "0.62", "2.3"),
        ("darwin", "arm64", "3.15", "0.68", "2.5"),
        ("win32", "AMD64", "3.15", "0.68", "2.5"),
    ],
)
def test_each_dependency_has_one_pin_within_its_range(system, machine, python, numba, numpy):
    computer = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    pins = in_force((ROOT / "constraints.txt").read_text().splitlines(), computer)
    versions = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pins}
    assert len(versions) == len(pins)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for wanted in in_force(project["dependencies"], computer):
        assert versions[canonicalize_name(wanted.name)] in wanted.specifier
    assert versions["numba"].startswith(f"{numba}.")
    assert versions["numpy"].startswith(f"{numpy}.")
