import pytest
from playwright.sync_api import expect

from .screen import KEY, PHONE, SIZES, TABLET


def test_the_longer_game_starts_in_two_taps(phone):
    phone.open()
    expect(phone.button("Short")).to_contain_text("about 5 minutes")
    expect(phone.button("Long")).to_contain_text("about 9 minutes")
    for width, height in [(900, 600), TABLET, PHONE]:
        phone.page.set_viewport_size({"width": width, "height": height})
        expect(phone.button("Play")).to_be_in_viewport(ratio=1)
    phone.tap("Long", "Play")
    assert phone.view.rules.target == 10_000


def test_friends_bots_and_faces_are_chosen_and_remembered(phone):
    phone.open()
    phone.tap("Add a friend")
    phone.page.keyboard.type("Bo")
    phone.tap("Choose a face for Bo")
    phone.look("faces")
    phone.tap("owl", "Add a bot")
    phone.look("bots")
    phone.tap("Blaze", "Remove Biscuit")
    phone.page.reload()
    phone.tap("Play")
    seats = [(seat.name, seat.face, seat.bot) for seat in phone.view.seats]
    assert seats == [("Player 1", "fox", None), ("Bo", "owl", None), ("Blaze", None, "reckless")]


@pytest.mark.parametrize(("name", "sentence"), [(" ", "A name cannot be empty."), ("biscuit", "Two players")])
def test_a_bad_name_gets_a_sentence_and_keeps_the_form(phone, name, sentence):
    phone.open()
    phone.page.get_by_label("Name of player 1").fill(name)
    phone.tap("Play")
    phone.sees(sentence)
    phone.look("bad-name")
    expect(phone.page.get_by_label("Name of player 1")).to_have_value(name)
    assert "422" in phone.errors.pop()


def test_the_owners_key_finds_every_game_on_a_new_port(open_screen, site, dice):
    tablet = open_screen()
    tablet.open()
    dice.load("155234")
    tablet.tap("Play", "Roll")
    tablet.sees("Bank 200")
    path = f"/game/{tablet.view.id}"
    tablet.page.goto("about:blank")
    site.stop()
    site.start()

    laptop = open_screen()
    laptop.open(path)
    laptop.sees("This device has no token for this game.")
    laptop.look("no-entry")
    assert "401" in laptop.errors.pop()
    laptop.open(f"/#key={KEY}")
    laptop.tap("History")
    assert KEY not in laptop.page.url
    laptop.tap("Zilch, unfinished", "Resume", "Bank 200")
    laptop.sees("Player 1 banked 200.")


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_the_demonstration_steps_through_a_round(open_screen, size):
    screen = open_screen(size, reduced_motion="reduce")
    screen.open()
    screen.tap("Show me how")
    screen.sees("race to 5,000")
    for news in ["A rolled 1-1-5-2-3-4.", "A kept two 1s and a 5 for 250.", "A zilched and lost 250."]:
        screen.tap("Next")
        screen.sees(news)
    screen.tap("Next")
    screen.sees("B rolled")
    screen.page.keyboard.press("ArrowLeft")
    screen.sees("That is a zilch")
    screen.tap("Next", "Next")
    screen.sees("B kept three 5s for 500.")
    screen.look("lesson")
    screen.tap("Next")
    screen.sees("B banked 500.")
    screen.tap("Let’s play")
    screen.sees("Who’s playing?")


def test_a_menu_that_got_lost_on_the_way_is_fetched_again(phone):
    phone.page.route("**/api/menu/zilch", lambda route: route.abort(), times=1)
    phone.open()
    phone.tap("Add a bot", "Mabel")
    phone.errors[:] = [error for error in phone.errors if "ERR_FAILED" not in error]
