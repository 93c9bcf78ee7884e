import json
from itertools import cycle

import pytest
from playwright.sync_api import expect

from .screen import KEY, PHONE, SIDEWAYS, SIZES, TABLET

LONG_NAMES = [f"Great-aunt Wilma {letter}" for letter in "ABCDEFGHIJKL"]
FACES = ["fox", "owl", "frog", "cat"]
PLACES = """[...document.querySelectorAll('.who, .what, .play-row, .doors')]
  .map(part => JSON.stringify(part.getBoundingClientRect()))"""


def open_with(screen, names, **setup):
    setup["players"] = [{"name": name, "face": face} for name, face in zip(names, cycle(FACES))]
    screen.page.add_init_script(f"localStorage['zilch.setup'] ??= JSON.stringify({json.dumps(setup)})")
    screen.open(f"/#key={KEY}")


@pytest.mark.parametrize("count", [4, 12])
def test_the_first_screen_fits_with_everything_on(phone, site, count):
    for _ in range(2):
        site.create(players=[{"name": name} for name in LONG_NAMES[:4]])
    rules = {"preset": "lucky-number", "target": 12_000, "steal": True}
    open_with(phone, LONG_NAMES[:count], rules=rules, inTeams=True, coach=True, diceNames=list("ABCDEF"))
    expect(phone.button("Resume")).to_be_enabled()
    expect(phone.button("Yours")).to_be_visible()
    expect(phone.button("Lucky Number")).to_contain_text("named dice")
    expect(phone.button("Play")).to_contain_text("with the coach")
    expect(phone.page.get_by_role("switch")).to_have_count(0)
    for width, height in [*SIZES.values(), SIDEWAYS]:
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.look(f"home-of-{count}")
        assert phone.page.evaluate("document.documentElement.scrollHeight") <= height
        for button in ("Resume", "Play", "Keep score", f"Remove {LONG_NAMES[min(count, 4) - 1]}"):
            expect(phone.button(button)).to_be_in_viewport(ratio=0.99)


@pytest.mark.server
def test_a_late_resume_another_player_and_another_game_move_nothing(phone, site):
    site.create(players=[{"name": "Ada"}])
    held = []
    phone.page.route("**/api/games?*", lambda route: held.append(route))
    phone.open(f"/#key={KEY}")
    phone.sees("minutes")
    phone.look("home-before-resume")
    before = phone.page.evaluate(PLACES)
    for route in held:
        route.continue_()
    expect(phone.button("Resume")).to_be_visible()
    phone.tap("Add a friend", "More games", "Martinetti")
    phone.sees("Three races")
    assert phone.page.evaluate(PLACES) == before


def test_real_dice_and_the_coach_are_behind_their_doors(phone):
    phone.open()
    phone.tap("Train")
    phone.page.get_by_role("switch", name="Coach at the table").tap()
    phone.look("train")
    phone.tap("Close", "Farkle", "Keep score")
    phone.page.reload()
    phone.sees("minutes")
    phone.look("keep-score")
    phone.tap("Play")
    assert phone.view.real_dice
    assert phone.view.coach
    assert phone.view.rules.preset == "farkle"
    phone.tap("Menu", "Back to the start", "Play")
    assert not phone.view.real_dice
    phone.tap("Menu", "Back to the start", "Keep score", "Bunco")
    expect(phone.button("Play needs 2 players")).to_be_disabled()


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
    phone.was_refused(422)


@pytest.mark.server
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
    laptop.was_refused(401)
    laptop.open(f"/#key={KEY}")
    laptop.tap("History")
    assert KEY not in laptop.page.url
    laptop.tap("Zilch, unfinished", "Resume", "Bank 200")
    laptop.sees("Player 1 banked 200.")


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
@pytest.mark.sampled(every=3)
def test_the_demonstration_steps_through_a_round(open_screen, size):
    screen = open_screen(size, reduced_motion="reduce")
    screen.open()
    screen.tap("Train", "Show me how")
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


@pytest.mark.server
def test_a_menu_that_got_lost_on_the_way_is_fetched_again(phone):
    phone.page.route("**/api/menu/zilch", lambda route: route.abort(), times=1)
    phone.open()
    phone.tap("Add a bot", "Mabel")
    phone.errors[:] = [error for error in phone.errors if "ERR_FAILED" not in error]
