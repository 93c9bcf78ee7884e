"""One table's long work holds up no other, and is charged to whoever asks for it."""

import threading
from concurrent.futures import ThreadPoolExecutor

from zilch.server.guards.allowance import Allowance
from zilch.tables.commands.correct import Correct

from ..rigging import move, moves
from ..waiting import eventually
from .party import Party, Phone


def imported(client, turns):
    record = {"players": ["A"], "real_dice": True, "moves": moves("A enter 0," * turns)}
    return Phone(client, client.post("/api/import", json=record))


def test_moves_undos_bots_and_clocks_go_on_during_a_long_correction(client, clock, dice, monkeypatch):
    has_begun, may_end, apply = threading.Event(), threading.Event(), Correct.apply
    monkeypatch.setattr(
        Correct, "apply", lambda *given: has_begun.set() or (may_end.wait(60) and apply(*given))
    )
    long, other = imported(client, 5001), Party(client, "A", start=False, turn_seconds=5).host
    with ThreadPoolExecutor() as threads:
        correction = threads.submit(long.post, "correct", seq=5001, move=1, to=move("A enter 50"))
        try:
            assert has_begun.wait(60)
            other.post("lobby", do="add_bot", bot="cautious")
            other.post("start")
            dice.load("115234")
            other.play("A roll")
            other.play("A keep 1")
            assert other.post("undo", seq=2).status_code == 200
            assert other.get("/sheet").status_code == 200
            for seconds, seq in ((7, 4), (4, 5)):
                clock.time += seconds
                eventually(lambda seq=seq: other.view["seq"] == seq)
            assert not correction.done()
        finally:
            may_end.set()
    assert correction.result().json()["scores"] == {"A": 50}


def test_replays_are_refused_past_an_allowance_of_moves_and_play_is_not(client, services, clock):
    phone = imported(client, 60)
    services.worker.replays = Allowance(burst=100, per_second=10, now=clock)
    assert [phone.get("/record").status_code for _ in range(3)] == [200, 200, 429]
    assert phone.post("undo", seq=60).status_code == 429
    assert phone.play("A enter 50").status_code == 200
    clock.time += 3
    assert phone.post("undo", seq=61).status_code == 200
