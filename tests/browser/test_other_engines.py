"""A turn in the engines of iPhones and of Firefox."""

import shutil
import sys

import pytest
from environment import find_firefox

from ..waiting import eventually
from .other_engines import firefox, tap, webkit
from .screen import KEY

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK and Xvfb are Linux's.")


@pytest.mark.parametrize(
    ("engine", "program"),
    [(webkit, shutil.which("WebKitWebDriver")), (firefox, find_firefox())],
    ids=["webkit", "firefox"],
)
@pytest.mark.server
def test_a_turn(engine, program, site, dice, tmp_path):
    assert program, "This browser is missing; scripts/check.py installs it."
    game_id = site.create(players=[{"name": "Ada"}, {"name": "Bo"}]).id
    dice.load("115234")
    with engine(program, site, tmp_path) as (driver, visit, address):
        visit(f"{address}/game/{game_id}#key={KEY}")
        tap(driver, "Roll")
        tap(driver, "Bank")
        eventually(lambda: "Ada banked 250." in driver.execute_script("return document.body.innerText"))
        assert driver.execute_script("return document.querySelector('.place').offsetWidth") >= 44
    assert site.view(game_id).scores == {"Ada": 250, "Bo": 0}
