import datetime
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

import zilch
from zilch.strategy.solver.background import solved
from zilch.strategy.teacher.puzzles import puzzles_of

from ..waiting import eventually

NOON = datetime.datetime(2027, 1, 31, 12, tzinfo=datetime.UTC)
BANKS_HOT_DICE = "Ada roll 123456, Ada keep 123456, Ada bank, Bo enter 1500"
ROLLS_ON = "Ada roll 122346, Ada keep 1, Ada roll 22346"
TUTORED = """localStorage.setItem('zilch.tutored', '["Ada"]')"""


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    """A first compile could outlast a browser's patience."""
    solved(zilch.Rules.read("classic"))


@contextmanager
def time_stopped(screen):
    """So that the tutor's patience cannot run out on a busy machine."""
    expect(screen.button("Bank")).to_be_enabled()
    expect(screen.page.locator(".shielded")).to_have_count(0)
    screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / 1000 + 600)
    yield
    screen.page.clock.resume()


def choose(screen, puzzle, option):
    """Taps the dice that differ from the keep on offer, and then Roll or Bank."""
    wanted = list(option.keep)
    expect(screen.button("Roll")).to_be_enabled()
    for place, face in enumerate(puzzle.dice):
        if is_wanted := face in wanted:
            wanted.remove(face)
        die = screen.button(f"Die {place + 1}")
        if (die.get_attribute("aria-pressed") == "true") != is_wanted:
            die.tap()
    screen.tap(option.then.capitalize())


@pytest.mark.both_editions
def test_the_days_puzzles_a_streak_and_a_result_to_share(open_screen):
    phone = open_screen(reduced_motion="reduce", timezone_id="UTC")
    phone.page.clock.install(time=NOON)
    phone.page.add_init_script(
        """localStorage['zilch.puzzles'] ??= '{"2027-01-30": [1, 1, 1, 1, 1], "2027-01-31": [0, 0, 0]}'"""
    )
    *_, fourth, fifth = puzzles_of(NOON.date()).puzzles
    phone.open()
    phone.tap("Train")
    phone.sees("2 still to play. Streak: 1 day.")
    phone.look("train")
    phone.tap("Today’s puzzles")
    phone.sees("Puzzle 4 of 5")
    phone.look("puzzle")
    choose(phone, fourth, fourth.options[1])
    phone.sees("Not this time")
    phone.sees(fourth.lesson)
    phone.look("puzzle-answer")
    phone.tap("Next puzzle")
    choose(phone, fifth, fifth.options[0])
    phone.sees("That’s the one!")
    phone.tap("Results")
    expect(phone.page.get_by_label("Your result")).to_have_value(
        "Zilch puzzles 2027-01-31 ✅✅✅❌✅ 4/5 🔥2"
    )
    phone.look("puzzle-results")
    is_whole = "field => field.scrollWidth <= field.clientWidth && field.scrollHeight <= field.clientHeight"
    assert phone.page.get_by_label("Your result").evaluate(is_whole)
    phone.tap("Puzzle 4: missed")
    phone.sees(f"Your choice: {fourth.options[1].label}")


def test_the_tutor_then_a_grade_the_mistakes_again_and_the_trend(phone):
    phone.page.add_init_script(TUTORED)
    phone.sit_down(script=f"{ROLLS_ON}, Bo enter 0, {BANKS_HOT_DICE}, {BANKS_HOT_DICE}, Ada roll 122346")
    # A hint waits until the coach is ready, which the tutor does not.
    phone.tap("Menu", "Turn the coach on", "Coach")
    phone.sees("Keep a 1, roll 5 dice")
    game_id = phone.view.id
    phone.rig(game_id, "Ada keep 1, Ada roll 22346, Bo enter 0, Ada roll 123456")
    phone.sees("Bank 1,500")
    with time_stopped(phone):
        phone.tap("Bank 1,500")
        phone.sees("Rethink?")
    phone.look("rethink")
    phone.page.go_back()
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    assert phone.view.scores["Ada"] == 3000
    phone.tap("Bank 1,500")
    phone.sees("Ada banked 1,500.")

    phone.rig(game_id, f"Bo enter 7000, {ROLLS_ON}")
    phone.tap("Review")
    phone.sees("Ada banked hot dice three times")
    phone.look("grades")
    phone.tap("Try Ada’s mistakes again")
    phone.sees("Mistake 1 of 3")
    phone.look("retry")
    phone.tap("Bank 1,500", "Try again", "Roll 6 dice")
    phone.sees("That’s better!")
    phone.tap("Next")
    phone.sees("Mistake 2 of 3")
    phone.page.go_back()
    phone.sees("Luck or skill?")
    phone.tap("Back", "New game", "Train", "My progress")
    phone.sees("Over 1 game Learner")
    phone.look("progress")


@pytest.mark.thorough
@pytest.mark.server
def test_a_tutor_that_is_slow_or_fails_loses_no_move_and_plays_none_twice(phone):
    phone.sit_down(script="Ada roll 123456")
    phone.tap("Menu")
    phone.page.get_by_text("Asks “Rethink?”").tap()
    phone.page.get_by_role("switch", name="Tutor for Ada").tap()
    phone.look("tutor-switches")
    phone.tap("Close")
    with time_stopped(phone):
        phone.button("Bank 1,500").dblclick()
        phone.sees("Rethink?")
    phone.tap("I’m sure")
    phone.sees("Ada banked 1,500.")

    game_id, unanswered = phone.view.id, []
    phone.page.route("**/tutor", lambda route: unanswered.append(route))
    phone.rig(game_id, "Bo enter 0, Ada roll 123456")
    phone.tap("Bank 1,500")
    phone.sees("The tutor could not check that choice.")
    eventually(lambda: phone.view.scores["Ada"] == 3000)
    assert len(unanswered) == 1

    phone.page.route("**/tutor", lambda route: route.fulfill(body="cut off"))
    phone.rig(game_id, "Bo enter 0, Ada roll 123456")
    phone.tap("Bank 1,500")
    eventually(lambda: phone.view.scores["Ada"] == 4500)
    assert phone.view.hints == {"Ada": 1}
