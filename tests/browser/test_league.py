import pytest
from playwright.sync_api import expect

from ..league.family import record_of
from .screen import KEY
from .test_history import bring_in


def test_two_names_are_merged_and_parted_and_the_league_follows(phone):
    phone.open(f"/history#key={KEY}")
    phone.tap("League")
    phone.sees("The league begins")
    phone.tap("Games")
    games = [("Bob", "<b>Ada"), ("<b>Ada", "Bo"), ("Bo", "<b>Ada"), ("Bo",)]
    for day, order in enumerate(games, 1):
        bring_in(phone, record_of(*order, played_at=f"1970-01-0{day + 1}T19:00:00Z"))
        expect(phone.button("Zilch, ")).to_have_count(day)
    expect(phone.page.get_by_text("Practice")).to_have_count(1)

    phone.tap("Players", "Bob: 1 win", "Rename or merge")
    expect(phone.button("Merge into")).to_have_text(["Merge into Bo"])
    phone.tap("Merge into Bo")
    phone.sees("would become one player")
    phone.was_refused(428)
    phone.look("merge")
    phone.page.get_by_role("button", name="Merge", exact=True).tap()
    phone.sees("Bo: 3 wins in 4 games")
    phone.tap("League")
    rows = phone.page.locator(".league-table li")
    expect(rows).to_contain_text(["Bo2 wins in 3 games", "<b>Ada1 win in 3 games"])
    phone.look("league")
    phone.button("Bo won").last.tap()
    phone.sees("Bo wins the night!")
    phone.page.go_back()
    expect(rows).to_have_count(2)
    phone.tap("Players", "Undo: Bob was merged into Bo")
    phone.sees("Bob: 1 win in 1 game")
    phone.tap("League")
    expect(rows).to_have_count(3)


@pytest.mark.server
def test_a_saved_face_sits_down_at_home_and_in_a_room(phone, site):
    players = [{"name": name, "face": face} for name, face in (("Ada", "owl"), ("Bo", "frog"), ("Cy", "cat"))]
    game_id = site.create(players=players, real_dice=True, rules={"target": 1000}).id
    phone.rig(game_id, "Ada enter 1000, Bo enter 0, Cy enter 0")
    phone.open(f"/#key={KEY}")
    phone.tap("Add a friend", "Sit down as Bo", "Sit down as Ada", "Sit down as Cy")
    phone.look("saved-faces")
    phone.tap("Play")
    people = {seat.name: seat.face for seat in phone.view.seats if not seat.bot}
    assert people == {"Ada": "owl", "Bo": "frog", "Cy": "cat"}

    phone.tap("Menu", "Back to the start", "Remove Cy", "Add a friend")
    expect(phone.page.locator(".saved-faces small")).to_have_text(["Cy", "Ada", "Bo"])
    phone.page.route("**/api/league?*", lambda route: route.fulfill(status=503, json={"detail": "Busy."}))
    phone.tap("History", "League")
    phone.sees("Busy.")
    phone.was_refused(503)
    phone.page.unroute("**/api/league?*")
    phone.tap("Try again", "Players", "Ada: ", "Rename or merge")
    phone.page.get_by_label("New name").fill("Adele")
    phone.page.keyboard.press("Enter")
    phone.tap("Undo: Ada was renamed Adele")
    phone.sees("Undone")
    phone.tap("Back")
    expect(phone.button("Remove Ada")).to_be_visible()

    *_, code = site.open_room(["Ada"])
    phone.open(f"/join/{code}")
    expect(phone.button("Ada is seated")).to_be_disabled()
    phone.look("join-with-saved-faces")
    phone.tap("Sit down as Bo")
    assert [(seat.name, seat.face) for seat in phone.view.seats][1:] == [("Bo", "frog")]
