import re

import pytest
from playwright.sync_api import expect

from .screen import KEY
from .test_history import bring_in, long_game

_ON_TOP_OF_THE_NAMES = """[...document.querySelectorAll('.score-sheet thead th')].flatMap(name => {
  const box = name.getBoundingClientRect();
  return [0.2, 0.8].map(down => document.elementFromPoint(box.x + box.width / 2, box.y + box.height * down))
    .filter(top => !name.contains(top)).map(top => top.outerHTML);
})"""


@pytest.mark.thorough
def test_a_long_sheet_keeps_its_names_on_top_and_shows_a_theft_on_screen_and_paper(phone):
    theft = "Bo roll 111234, Bo keep 111, Bo bank, Ada roll 111234, Ada keep 111, Ada bank"
    script = "Ada enter 50, Bo enter 0," * 15 + f"Ada enter 0, {theft}"
    phone.sit_down(script=script, real_dice=True, steal=True, target=1000)
    phone.tap("Score sheet")
    last_round = re.compile(r"^17.*\+1,000 \(\+500\) 2,250 \(−500\) 500$")
    expect(phone.page.locator(".score-sheet tbody tr").last).to_have_text(last_round)
    phone.look("sheet-with-theft")
    assert phone.page.evaluate(_ON_TOP_OF_THE_NAMES) == []

    phone.tap("Change Bo, round 16", "+1,000", "+500", "Change it")
    phone.sees("Ada from 2,250 to 1,750 and Bo from 500 to 1,500")
    phone.look("mend-changes-scores")
    phone.tap("Go back", "Close", "Change Ada, round 16", "50", "Change it")
    phone.sees("was changed from zilch to +50")
    phone.was_refused(428)

    phone.tap("Print")
    expect(phone.page.locator(".leaf tbody tr").last).to_contain_text("(−500) 500")
    expect(phone.page.locator(".leaf td .icon")).to_have_count(1)
    phone.look("paper-with-theft")
    phone.prints_on_one_page("paper-with-theft")


def test_an_import_is_marked_dated_and_counted_once_for_its_game(phone):
    phone.open(f"/history#key={KEY}")
    record = {**long_game(["Ada", "Bo"], 3), "played_at": "2019-06-15T12:00:00Z"}
    bring_in(phone, record)
    expect(phone.button("Zilch, Ada won")).to_contain_text(re.compile("2019.*imported"))
    bring_in(phone, record)
    phone.sees("You already have this game.")
    phone.tap("Players")
    phone.sees("Ada: 1 win in 1 game")
    phone.look("players")
    phone.page.get_by_label("Which games to count").select_option("bunco")
    phone.sees("Figures come with the first finished game.")
