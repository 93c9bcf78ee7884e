"""From "How do you play?" and the editor to a table with other families' rules."""

import pytest
from playwright.sync_api import expect

import zilch

from .screen import PHONE, SIDEWAYS
from .test_real_dice import throw


def answer(screen, *taps):
    """Each tap is on the next question."""
    place = screen.page.locator(".interview > .label")
    for name in taps:
        # A typed value can change how many questions there are.
        before = place.text_content().partition(" of ")[0]
        screen.tap(name)
        expect(place).not_to_contain_text(before)


def test_the_questions_arrive_at_a_game_and_back_loses_nothing(phone, dice):
    page = phone.page
    phone.open()
    phone.tap("Classic", "How do you play?")
    phone.sees("Question 1 of 8")
    answer(phone, "Five dice", "1,000")
    phone.tap("Something else")
    page.get_by_label("Five 4s").fill("lots")
    phone.sees('"Five 4s" should be a whole number, not "lots".')
    phone.look("question-typed")
    page.get_by_label("Five 4s").fill("4,000")
    answer(phone, "Next")
    page.reload()
    phone.sees("Question 4 of")
    page.go_back()
    expect(page.get_by_label("Five 4s")).to_have_value("4,000")
    answer(phone, "Next", "6,000", "1,500", "Next", "10,000")
    phone.tap("Instant win")
    answer(phone, "Next")
    phone.sees("You play Classic, with 5 differences.")
    phone.look("question-outcome")

    phone.tap("Use these rules")
    phone.sees("Five dice. One more roll?")
    phone.tap("Play")
    zonk = {"dice": 5, "low_straight": 1500, "high_straight": 1500, "instant_win": ["5x1"]}
    by_face = [0, [10_000, 2000, 3000, 4000, 5000, 6000], 0]
    assert phone.view.rules == zilch.Rules.read({**zonk, "more_of_a_kind": by_face})
    dice.load("11111")
    phone.tap("Roll 5 dice")
    phone.sees("Five 1s in round 1")


@pytest.mark.thorough
def test_the_editor_shares_the_rare_keys_and_marks_a_clash(phone):
    page = phone.page
    phone.open()
    phone.tap("Classic", "Edit house rules")
    page.get_by_text("Banking and winning").tap()
    expect(page.get_by_role("switch", name="Confirm")).to_have_count(0)
    page.get_by_text("Less common").first.tap()
    phone.tap("Six 1s", "Five 2s")
    page.get_by_text("Scoring", exact=True).tap()
    page.get_by_label("Four to six alike").select_option("Set values")
    phone.tap("By face: Four")
    page.get_by_label("Four to six alike: Four 2s").fill("350")
    page.get_by_label("Dice", exact=True).select_option("Five")
    phone.sees('"Instant win" asks for six 1s')
    expect(page.get_by_label("Three pairs")).to_have_count(0)
    phone.look("editor-clash")
    phone.tap("Six 1s")
    page.get_by_text("Save and share").tap()
    expect(page.get_by_label("A link to these rules")).to_be_visible()
    link = page.get_by_label("A link to these rules").input_value()

    page.goto("about:blank")
    page.goto(link)
    page.get_by_text("Banking and winning").tap()
    expect(phone.button("Five 2s")).to_have_attribute("aria-pressed", "true")
    phone.tap("Use these rules", "Play")
    more = [[1000, 350, 1000, 1000, 1000, 1000], 2000, 3000]
    keys = {"dice": 5, "more_of_a_kind": more, "instant_win": ["5x2"], "target": 5000}
    assert phone.view.rules == zilch.Rules.read(keys)


def test_five_real_dice_finish_exactly(phone):
    phone.sit_down(script="Ada enter 4800, Bo enter 0", real_dice=True, preset="five-thousand")
    phone.sees("Exactly 200 to go")
    phone.tap("+250")
    phone.sees("There is room for 200.")
    phone.tap("Dice")
    throw(phone, "Roll 5 dice", "11234")
    phone.look("exact")
    phone.tap("Bank 200")
    phone.sees("Ada won!")


def test_alone_the_rounds_are_played_for_a_best_score(phone):
    phone.sit_down(["Ada"], "Ada enter 400," * 8, real_dice=True, preset="ten-turns")
    phone.sees("Round 9 of 10")
    phone.tap("+500", "Bank 500")
    phone.sees("Last round!")
    phone.tap("Zilch")
    phone.sees("Ada scored 3,700!")
    expect(phone.page.get_by_text("1,000,000")).to_have_count(0)
    phone.sit_down(["Ada"], "Ada enter 300," * 10, real_dice=True, preset="ten-turns")
    phone.sees("Your best on this device is 3,700.")


def test_a_keep_that_passes_the_target_is_refused_in_words_that_fit(phone):
    script = "Ada roll 111234, Ada keep 111, Ada bank, Bo roll 223346, Ada roll 112346"
    phone.sit_down(script=script, exact_finish=True, target=1150)
    phone.page.locator(".dice-area button").nth(1).tap()
    reason = phone.button("Roll").locator("small")
    expect(reason).to_have_text("Every kept die must score, for 150 at most.")
    for width, height in (PHONE, SIDEWAYS):
        phone.page.set_viewport_size({"width": width, "height": height})
        # Letters overhang by a pixel or two, and a line that does not fit by far more.
        for box in (reason, phone.button("Roll")):
            assert box.evaluate("box => box.scrollHeight - box.clientHeight") <= 2


def test_what_a_fold_opens_and_a_field_at_fault_stay_in_sight(phone):
    page = phone.page
    phone.open()
    phone.tap("Classic")
    page.get_by_text("As other tables play").tap()
    expect(phone.button("Ten Turns")).to_be_in_viewport()
    phone.tap("Edit house rules")
    page.get_by_text("Banking and winning").tap()
    target = page.get_by_label("Target", exact=True)
    target.focus()
    target.evaluate("field => field.scrollIntoView({block: 'end'})")
    page.keyboard.type("lots")
    expect(page.locator(".editor-foot .problem")).to_contain_text("should be a whole number")
    expect(target).to_be_in_viewport(ratio=0.9)
