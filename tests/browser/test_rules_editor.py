import pytest
from playwright.sync_api import expect

import zilch
from zilch.formats.rule_files import read_rule_file

from .screen import PHONE, TV


@pytest.mark.parametrize("size", [PHONE, TV])
@pytest.mark.sampled(every=2)
def test_editing_saving_and_sharing_rules(open_screen, size):
    screen = open_screen(size)
    page = screen.page
    screen.open()
    screen.tap("Classic", "Edit house rules")
    page.get_by_label("Start from").select_option("Farkle")
    screen.sees("It takes 500 in one turn to get on the board.")
    screen.sees("you must get 200 past the leader")
    page.get_by_role("switch", name="Last Chance Saloon").tap()
    page.get_by_label("The last chance is").select_option("One roll")
    page.get_by_label("Double Down").select_option("Risks the stake")
    screen.look("editor")

    page.get_by_text("Scoring", exact=True).tap()
    odds = page.get_by_label("Chance of a farkle")
    expect(odds).to_contain_text("1 die67%")
    page.get_by_label("A single 5").fill("0")
    expect(odds).to_contain_text("1 die83%")
    page.get_by_label("Three alike: 1s").fill("lots")
    screen.sees('"Three alike: 1s" should be a whole number, not "lots".')
    expect(page.locator("[aria-invalid=true]")).to_have_accessible_name("Three alike: 1s")
    expect(page.get_by_label("A link to these rules")).to_have_count(0)
    screen.look("editor-problem")
    page.get_by_label("Three alike: 1s").fill("1.200")
    screen.sees("1,200")
    changes = {"win_margin": 200, "final_single_roll": True, "double_down": "turn", "single_five": 0}
    changes["target"] = 5000  # The short game, as on the first screen.
    expected = zilch.Rules.read({"preset": "farkle", "triples": [1200, 200, 300, 400, 500, 600], **changes})

    page.get_by_text("Save and share").tap()
    page.get_by_label("A name for these rules").fill("Gran’s")
    screen.tap("Save")
    screen.sees("Saved as Gran’s.")
    screen.look("editor-sharing")
    link = page.get_by_label("A link to these rules").input_value()
    with page.expect_download() as download:
        screen.tap("Download TOML")
    assert zilch.Rules.read(read_rule_file(download.value.path().read_bytes())) == expected
    screen.tap("Close", "Classic", "Gran’s", "Play")
    assert screen.view.rules == expected

    friend = open_screen(size)
    friend.page.goto(link)
    friend.tap("Use these rules", "Zilch", "Farkle", "Play")
    assert friend.view.rules == expected


@pytest.mark.thorough
def test_a_rule_file_is_opened_and_a_saved_set_deleted(phone):
    phone.open()
    phone.tap("Classic", "Edit house rules")
    phone.page.get_by_text("Save and share").tap()
    file = {"name": "ours.toml", "mimeType": "text/plain", "buffer": "Min Bank = 350\r\n".encode("utf-16")}
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Open a file")
    chooser.value.set_files(file)
    phone.sees("No bank may be less than 350.")
    phone.page.get_by_label("A name for these rules").fill("Ours")
    phone.tap("Save")
    phone.sees("Saved as Ours.")
    phone.tap("Use these rules")
    expect(phone.page.locator("dialog")).to_have_count(0)
    phone.tap("Ours", "Delete Ours")
    phone.page.get_by_role("button", name="Delete", exact=True).tap()
    expect(phone.button("Cutthroat")).to_be_visible()
    expect(phone.button("Ours")).to_have_count(0)
