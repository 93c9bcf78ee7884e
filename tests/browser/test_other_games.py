import pytest
from playwright.sync_api import expect

from zilch import Move
from zilch.tables.arrivals import Arrival
from zilch.tables.commands.lobby import AddBot, JoinRoom, MoveSeat, Start

from ..rigging import Rigged
from .screen import PHONE, TV
from .test_game_night import join, open_room
from .test_table import LONG_NAMES


@pytest.fixture
def tv(open_screen):
    return open_screen(TV, reduced_motion="reduce")


def has_won(screen, text):
    expect(screen.page.get_by_role("heading", name=text)).to_be_visible()


def test_chicago_from_the_menu_to_its_end(phone, dice):
    phone.open()
    phone.tap("More games")
    phone.look("game-menu")
    phone.tap("Chicago")
    phone.look("chicago-home")
    phone.tap("Train", "Show me how")
    phone.sees("Three lives each")
    phone.look("chicago-lesson")
    phone.sit_down(game="chicago", lives=2)
    dice.load("663", "54", "2", "234", "234", "223", "111")
    phone.tap("Roll 3 dice", "Flip two 6s")
    phone.sees("turned two 6s into a 1")
    phone.tap("Roll 2 dice")
    phone.sees("109")
    phone.page.locator(".place").nth(2).tap()
    phone.look("chicago")
    phone.tap("Roll 1 die")
    phone.sees("Ada stands on")
    for roll in (1, 2, 3):
        expect(phone.button("Roll 3 dice")).to_contain_text(f"roll {roll} of 3")
        phone.tap("Roll 3 dice")
    phone.sees("Bo is lowest with 7, and loses a life.")
    phone.look("chicago-life")
    phone.tap("Roll 3 dice")
    phone.sees("Chicago! Bo")
    dice.load("111")
    phone.tap("Roll 3 dice")
    has_won(phone, "Bo won!")
    phone.look("chicago-closing")


def test_chicago_in_rotation(phone, dice):
    phone.sit_down(game="chicago", rotation=True, script=", ".join(["Ada roll 34, Bo roll 12"] * 10))
    dice.load("66", "65")
    phone.tap("Roll")
    phone.sees("Ada rolled 6-6")
    phone.look("chicago-rotation")
    phone.tap("Roll")
    has_won(phone, "Ada won")


def test_the_roll_that_ends_a_round_of_bunco_stays_on_the_table(phone, dice):
    phone.sit_down(["Ada", "Bo", "Cy", "Di"], "Ada roll 111", game="bunco")
    dice.load("234")
    phone.tap("Roll for 1s")
    phone.sees("Ada and Cy won 21–0.")
    expect(phone.page.locator(".dice-area .die")).to_have_count(3)
    phone.look("bunco-new-round")


def test_liars_dice_on_one_device_covers_the_dice_between_players(phone, dice):
    lost = (f"Ada roll 22222, Bo roll {'2' * left}, Ada bid 1 2, Bo bid 2 6, Ada challenge" for left in (5,))
    more = (f"Ada roll 22222, Bo roll {'2' * left}, Bo bid 2 6, Ada challenge" for left in (4, 3, 2))
    phone.sit_down(game="liars-dice", script=", ".join([*lost, *more]))
    expect(phone.page.locator(".scores strong")).to_have_text(["5 dice", "1 die"])
    phone.look("liars-showdown")
    dice.load("3", "44126")
    phone.tap("Roll")
    phone.sees("Pass the device to Bo.")
    expect(phone.page.locator(".place")).to_have_count(0)
    phone.look("liars-cover")
    phone.tap("Show my dice", "Face 5", "More", "Odds")
    expect(phone.button("Bid 2 × 5")).to_contain_text("54% true")
    phone.tap("Bid 2 × 5")
    phone.sees("Pass the device to Ada.")
    expect(phone.page.locator(".place")).to_have_count(0)
    phone.tap("Show my dice")
    expect(phone.page.locator(".place")).to_have_count(5)
    phone.look("liars-bid")
    phone.tap("Liar!")
    has_won(phone, "Ada won!")
    phone.look("liars-closing")


def test_martinetti_with_a_raise_a_claim_and_a_race_home(phone, dice):
    phone.sit_down(game="martinetti", claims=True)
    dice.load("124")
    phone.tap("Roll")
    expect(phone.button("Done")).to_be_enabled()
    phone.page.locator(".place").nth(1).tap()
    expect(phone.button("Take the 1")).to_contain_text("That makes 2.")
    phone.look("martinetti-claims")
    phone.tap("Done", "Claim", "Bo")
    phone.sees("Bo claimed the overlooked 1!")

    phone.sit_down(game="martinetti", races=1, script="Ada roll 666")
    phone.tap("Raise by a chip", "Ada")
    phone.look("martinetti-raise")
    phone.tap("Pay a chip")
    for roll, reached in (("124", 7), ("226", 8), ("456", 11), ("266", 12), ("456", 9), ("226", 8)):
        dice.load(roll)
        phone.tap("Roll")
        phone.sees(f"moved to {reached}.")
        if reached == 7:
            phone.look("martinetti")
    dice.load("124")
    phone.tap("Roll")
    has_won(phone, "Bo won!")


@pytest.mark.server
@pytest.mark.thorough
def test_bunco_for_ten_then_another_game_in_the_same_room(site, tv, open_screen, phone):
    ada, bo = phone, open_screen(PHONE, reduced_motion="reduce")
    code = open_room(ada)
    ada.tap("More games", "Bunco")
    ada.page.locator(".chosen-rules").tap()
    ada.tap("Quick")
    ada.tap("Play here too")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.tap("Join")
    tv.open(f"/tv/{code}")
    game_id = site.wait(site.tables.store.game_in_room(code))
    for seat in range(8):
        site.as_host(game_id, AddBot(do="add_bot", bot="rookie"))
        if seat == 2:
            join(bo, code, "Bo")
    tv.look("bunco-lobby")
    ada.tap("Start")
    bo.sees("Table 2")
    bo.look("bunco-seating")
    ada.tap("I’m there")
    bo.tap("I’m there")

    site.dice.load("123", "111", "234", "151")
    bo.tap("Roll for 1s")
    bo.sees("Bo rolled 1-2-3: +1.")
    ada.tap("Roll for 1s")
    for screen in (ada, bo, tv):
        screen.sees("The bell has rung")
    bo.sees("The head table has 21 to 0.")
    bo.look("bunco")
    tv.look("bunco")
    ada.tap("Roll for 1s")
    ada.sees("Your table is done.")
    bo.tap("Roll for 1s")
    bo.sees("Bo rolled 1-5-1: +2.")

    def play_on(until):
        for _ in range(10_000):
            if until(view := site.view(game_id)):
                return view
            site.as_host(game_id, Rigged(moves=[Move(by=view.up[0], do="roll")]))
        raise AssertionError("The game never got there.")

    view = play_on(lambda view: view.round == 2)
    seats = view.tables[0].seats
    expect(bo.page.locator(".seating")).to_contain_text(f"Sit atHead tablewith{seats[seats.index('Bo') - 2]}")
    play_on(lambda view: view.over)
    for screen in (ada, tv):
        screen.sees("Most losses")
        screen.look("bunco-closing")
    assert tv.page.evaluate("document.documentElement.scrollHeight") <= TV[1]

    ada.tap("Lobby", "More games", "Liar's Dice")
    bo.sees("Liar's Dice")
    ada.look("switched-lobby")
    ada.tap("Start")
    for screen in (ada, bo, tv):
        screen.sees("40 dice in play")


CROWDS = {
    "liars-dice": {
        "bids": "{rolls}, {0} bid 3 4, {1} bid 12 5, {2} bid 13 2",
        "showdown": "{rolls}, {0} bid 13 4, {1} challenge",
    },
    "martinetti": {"race": "{0} roll 666, {1} roll 124, {1} roll 666, {2} roll 124, {2} roll 226"},
    "chicago": {"round": "{0} roll 126, {0} stand, {1} roll 234, {2} roll 166, {3} roll 116, {4} roll 556"},
    "bunco": {"tables": "{0} roll 113"},
}


@pytest.mark.sampled(every=2)
@pytest.mark.parametrize(("game", "moment"), [(game, moment) for game in CROWDS for moment in CROWDS[game]])
@pytest.mark.server
def test_a_full_table_of_long_names_fits_a_phone_and_the_tv(site, phone, tv, game, moment):
    names = [f"{name[:-2]}{seat}" for seat, name in enumerate(LONG_NAMES * 2)][: 24 if game == "bunco" else 8]
    names = [name.replace(" ", "_") for name in names]
    game_id, token, code = site.open_room(names[3:4], game=game)
    for name in names[:3] + names[4:]:
        site.wait(Arrival(site.tables, None).join(game_id, JoinRoom(name=name)))
    site.as_host(game_id, MoveSeat(do="move", name=names[3], to=3))
    site.as_host(game_id, Start())
    rolls = ", ".join(f"{name} roll 14462" for name in names)
    phone.rig(game_id, CROWDS[game][moment].format(*names, rolls=rolls))
    phone.page.add_init_script(f"localStorage.setItem('zilch.token', '\"{token}\"')")
    phone.open(f"/game/{game_id}")
    tv.open(f"/tv/{code}")
    for screen in (phone, tv):
        expect(screen.page.locator(".felt-game")).to_be_visible()
        screen.look(f"{game}-{moment}-crowd")
