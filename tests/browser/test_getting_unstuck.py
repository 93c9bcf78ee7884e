import pytest
from playwright.sync_api import expect

from zilch.tables.commands.lobby import Start
from zilch.tables.commands.presence import NotePresence
from zilch.tables.commands.rematch import Rematch
from zilch.tables.tokens import device_of

from ..waiting import eventually
from .screen import TV


def lose_answers(screen, route, times):
    """The request arrives, and its answer does not."""

    def pass_on(held):
        here = f"http://127.0.0.1:{screen.site.port}"
        url = held.request.url.replace(screen.site.url, here)
        held.fetch(url=url, headers={**held.request.headers, "origin": here})
        held.abort()

    screen.page.route(f"**/api/{route}", pass_on, times=times)


@pytest.mark.server
def test_a_guest_gets_past_lost_answers_a_dead_host_and_a_wrong_game(site, phone):
    game_id, _, code = site.open_room(["Ada"], game="bunco")
    phone.open(f"/join/{code}")
    lose_answers(phone, "rooms/*/join", times=2)
    phone.page.get_by_label("Your name").fill("Eve")
    phone.tap("Join")
    phone.sees("Zilch cannot be reached")
    phone.tap("Join")
    phone.sees("Waiting for the host")
    assert [seat.name for seat in site.view(game_id).seats] == ["Ada", "Eve"]

    site.as_host(game_id, Start())
    token = phone.page.evaluate("JSON.parse(localStorage.getItem('zilch.token'))")
    site.as_host(game_id, NotePresence(here=[device_of(token)]))
    phone.tap("Menu", "Be the host", "Menu", "End this game", "End it")
    phone.sees("Game abandoned")
    phone.look("abandoned")
    phone.tap("Lobby")
    expect(phone.button("Start")).to_be_visible()
    phone.errors[:] = [error for error in phone.errors if "ERR_FAILED" not in error]


@pytest.mark.server
def test_the_tv_reads_the_review_and_still_follows_the_rematch(site, open_screen):
    tv = open_screen(TV, reduced_motion="reduce")
    game_id, _, code = site.open_room(["Ada", "Bo"], rules={"target": 100, "final_round": False})
    site.as_host(game_id, Start())
    tv.rig(game_id, "Ada roll 115234, Ada keep 1, Ada bank")
    tv.open(f"/tv/{code}")
    tv.tap("Review")
    tv.sees("The review")
    site.as_host(game_id, Rematch(after=game_id))
    tv.sees("Bo’s turn")
    assert tv.page.url.endswith(f"/tv/{code}")


def test_an_old_game_is_reopened_only_if_asked_and_a_clock_stops_when_its_game_is_left(site, phone):
    phone.sit_down(script="Ada enter 1000, Bo enter 300", real_dice=True, target=1000, turn_seconds=30)
    game_id = phone.view.id
    phone.tap("Undo", "Leave it", "Undo", "Reopen")
    phone.sees("Bo’s turn")
    phone.look("redo")
    phone.tap("Redo")
    phone.sees("Ada won!")
    phone.tap("Undo")
    phone.sees("Bo’s turn")
    phone.tap("Menu", "Back to the start")
    eventually(lambda: phone.page.wait_for_timeout(20) or site.view(game_id).clock.status == "paused")


@pytest.mark.server
def test_an_undo_whose_answer_is_lost_does_not_invite_another(phone):
    phone.sit_down(script="Ada enter 500, Bo enter 300, Ada enter 250", real_dice=True)
    lose_answers(phone, "games/*/undo", times=2)
    phone.tap("Undo")
    phone.sees("This is how things stand now.")
    assert phone.view.scores == {"Ada": 500, "Bo": 300}
    phone.errors[:] = [error for error in phone.errors if "ERR_FAILED" not in error]
