import pytest
from playwright.sync_api import expect

from .screen import KEY, SIDEWAYS, SIZES

FOUR = ("Ada", "Bo", "Cy", "Di")


def enter(screen, player, *taps):
    expect(screen.page.locator(".nameplate")).to_contain_text(player)
    for name in taps[:-1]:
        screen.page.get_by_role("button", name=name, exact=True).tap()
    screen.tap(taps[-1])


def throw(screen, button, faces):
    screen.tap(button, *(f"Face {face}" for face in faces))
    expect(screen.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.thorough
def test_four_players_keep_a_whole_game_and_mend_a_turn(phone):
    phone.open()
    phone.tap("Keep score", "Remove Biscuit")
    phone.page.get_by_label("Name of player 1").fill("Ada")
    for name in FOUR[1:]:
        phone.tap("Add a friend")
        phone.page.keyboard.type(name)
    phone.tap("Play")
    turns = {
        0: ["Zilch"],
        250: ["+250", "Bank 250"],
        500: ["+500", "Bank 500"],
        300: ["3", "00", "Bank 300"],
        350: ["3", "50", "Bank 350"],
        1500: ["+1,000", "+500", "Bank 1,500"],
    }
    assert len(turns[0]) == 1
    assert max(map(len, turns.values())) == 3
    rounds = [(250, 500, 0, 1500), (300, 350, 1500, 1500), (0, 500, 250, 1500), (500, 0, 300, 0)]
    for totals in rounds:
        for player, total in zip(FOUR, totals, strict=True):
            enter(phone, player, *turns[total])
        phone.sees("Ada’s turn")
        phone.look("keypad")

    phone.tap("Score sheet")
    phone.look("sheet-to-mend")
    phone.tap("Change Bo, round 2", "3", "50")
    phone.page.keyboard.press("0")
    phone.look("correction")
    phone.tap("Change it")
    phone.sees("Bo's turn in round 2 was changed from +350 to +3,500.")
    phone.look("sheet-mended")
    phone.page.reload()
    assert phone.view.scores == {"Ada": 1050, "Bo": 4500, "Cy": 2050, "Di": 4500}

    for player, total in [("Ada", 0), ("Bo", 0), ("Cy", 0), ("Di", 500), ("Ada", 250)]:
        enter(phone, player, *turns[total])
    phone.sees("Bo’s turn")
    phone.look("keypad-final-round")
    enter(phone, "Bo", *turns[1500])
    enter(phone, "Cy", *turns[0])
    expect(phone.page.locator(".totals")).to_have_count(0)
    assert phone.page.locator(".table").count() == 0
    phone.sees("Bo won!")
    phone.look("closing-real-dice")


def test_a_correction_that_ends_the_game_sooner_asks_and_can_be_undone(phone):
    script = "Ada enter 500, Bo enter 300, Ada enter 250, Bo enter 0, Ada enter 100"
    phone.sit_down(script=script, real_dice=True, target=2000)
    phone.tap("Score sheet", "Change Ada, round 1", "+1,000", "+1,000", "Change it")
    phone.sees("Ada, round 3: +100")
    phone.look("dropping")
    phone.tap("Go back", "Change it", "Drop them")
    phone.sees("Ada won!")
    phone.tap("Undo")
    phone.sees("Bo’s turn")
    assert phone.view.scores == {"Ada": 850, "Bo": 300}
    phone.was_refused(428, times=2)


def test_slips_are_queried_and_the_keyboard_works(phone):
    phone.sit_down(real_dice=True, opening=500)
    enter(phone, "Ada", "3", "00")
    expect(phone.button("Bank 300")).to_contain_text("It takes 500.")
    enter(phone, "Ada", "Erase", "Erase", "Erase", "5", "7", "5", "Bank 575")
    phone.sees("No turn can make 575")
    phone.tap("It is right")
    phone.sees("Bo’s turn")
    expect(phone.button("Zilch")).to_be_enabled()
    phone.page.keyboard.type("1,500\n")
    phone.sees("Bo banked 1,500")
    phone.tap("Undo")
    phone.sees("Bo’s turn")
    assert phone.view.scores == {"Ada": 575, "Bo": 0}
    phone.was_refused(428)


def test_combos_add_up_in_sight_so_that_two_rolls_take_five_taps(phone):
    phone.sit_down(real_dice=True)
    phone.page.evaluate("window.taps = 0; addEventListener('click', () => taps++)")
    phone.tap("A 1", "A 1", "A 5", "A 1")
    expect(phone.page.locator(".sum")).to_have_text("A 1 100 + A 1 100 + A 5 50 + A 1 100")
    phone.look("combos")
    phone.tap("Bank 350")
    phone.sees("Ada banked 350.")
    assert phone.page.evaluate("taps") == 5

    phone.tap("Three 4s", "Three 5s", "Erase", "More")
    phone.look("more-combos")
    phone.tap("A straight", "50", "Bank 1,950")
    phone.sees("Bo banked 1,950.")
    phone.tap("Score sheet", "Change Ada, round 1", "More", "Four 2s", "A 5")
    phone.look("correction-by-combos")
    phone.tap("Change it")
    phone.sees("from +350 to +450")


def test_tapped_faces_are_scored_and_sabotaged(phone):
    phone.sit_down(real_dice=True, sabotage=True, target=1000)
    phone.tap("Dice", "Roll 6 dice", "Face 1", "Face 1", "Face 2")
    phone.look("faces")
    phone.tap("Take back the last die", "Face 5", "Face 2", "Face 3", "Face 4", "Sabotage")
    throw(phone, "Rethrow die 3", "1")
    phone.sees("Bank 1,000")
    throw(phone, "Roll 3 dice", "236")
    phone.sees("Ada zilched and lost 1,000.")
    phone.look("tapped-dice")
    phone.tap("Keypad", "Menu", "Add a player")
    phone.page.get_by_label("Name", exact=True).fill("Cy")
    phone.tap("Join")
    enter(phone, "Bo", "Zilch")
    enter(phone, "Cy", "+250", "Bank")
    phone.sees("Cy banked 250.")


@pytest.mark.parametrize("size", [*SIZES.values(), SIDEWAYS], ids=[*SIZES, "sideways"])
def test_the_keypad_fits_beside_long_names_and_house_rules(open_screen, size):
    screen = open_screen(size, reduced_motion="reduce")
    names = [f"Wilhelmina-Josephine-{number}" for number in range(8)]
    script = f"{names[0]} double_down, {names[0]} enter 0 500"
    screen.sit_down(names, script, real_dice=True, preset="cutthroat", opening=500)
    screen.tap("+1,000", "Three 1s", "A 5", "Three 6s", "A 1", "A 1")
    screen.look("keypad-crowded")


@pytest.mark.server
def test_a_tv_shows_totals_and_corrections(open_screen, phone):
    phone.open(f"/#key={KEY}")
    phone.tap("Keep score", "Open a room")
    for button, name in (("Play here too", "Ada"), ("Add a friend", "Bo")):
        phone.tap(button)
        phone.page.get_by_role("dialog").get_by_role("textbox").fill(name)
        phone.page.keyboard.press("Enter")
        expect(phone.page.get_by_role("dialog")).to_have_count(0)
    phone.tap("Start")
    tv = open_screen(SIZES["tv"], reduced_motion="reduce")
    tv.open(f"/tv/{phone.view.code}")
    enter(phone, "Ada", "+500", "Bank")
    tv.sees("Ada banked 500.")
    tv.sees("Waiting for Bo’s total")
    phone.tap("Score sheet", "Change Ada, round 1", "Zilch")
    tv.sees("Ada's turn in round 1 was changed from +500 to zilch.")
    tv.look("real-dice")
