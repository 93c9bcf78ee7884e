import copy
import hashlib
import hmac
import json
from random import Random

import pytest

from zilch.core.fair_dice import Cup, commitment_to

from ..rigging import ROOT
from .party import Party


@pytest.fixture
def game(client, dice):
    """A whole game of random moves with undos: its record, the entropy sent, and the answers on the way."""
    dice.fair = True
    party = Party(client, "AB", start=False, preset="cutthroat", target=3000, double_down="off")
    answers, sent, source = [party.host.get().text], [], Random(1)
    commitment = party.host.view["commitment"]
    party.host.post("start")
    for phone in party.phones.values():
        phone.post("signal", do="dont_wait")
    while not party.host.view["over"]:
        answers += [party.host.get(tail).text for tail in ("", "/record")]
        phone = source.choice([phone for phone in party.phones.values() if phone.view["legal"]])
        view = phone.view
        if view["can_undo"] and source.random() < 0.1:
            phone.post("undo", seq=view["seq"])
            continue
        entropy = f"ü{len(sent)}" if source.random() < 0.7 else None
        legal = [move for move in view["legal"] if move["do"] != "call"]
        assert phone.post("moves", seq=view["seq"], moves=[source.choice(legal)], entropy=entropy).is_success
        sent += [(view["throws"], entropy)] * bool(entropy)
    return {
        "record": party.host.get("/record").json(),
        "commitment": commitment,
        "sent": sent,
        "answers": answers,
    }


def throws_of(record):
    return [move for move in record["moves"] if move["do"] in ("roll", "sabotage")]


def test_the_dice_follow_from_the_description_in_the_docs_and_the_seed_stays_secret(game):
    seed, throws = game["record"]["seed"].encode(), throws_of(game["record"])
    assert hashlib.sha256(seed).hexdigest() == game["commitment"]
    pool = b"\0" * 32
    for n, throw in enumerate(throws):
        for entropy in throw.get("entropy", []):
            pool = hashlib.sha256(pool + entropy.encode("utf-8")).digest()
        stream = b"".join(
            hmac.new(seed, pool + n.to_bytes(4, "big") + k.to_bytes(4, "big"), hashlib.sha256).digest()
            for k in range(3)
        )
        assert [1 + byte % 6 for byte in stream if byte < 252][: len(throw["dice"])] == throw["dice"]

    stored = [(n, entropy) for n, throw in enumerate(throws) for entropy in throw.get("entropy", [])]
    assert stored == [(n, entropy) for n, entropy in game["sent"] if n < len(throws)]
    assert not any(game["record"]["seed"] in answer for answer in game["answers"])


@pytest.mark.thorough
def test_verify_passes_the_game_and_fails_any_tampering(game, command):
    def verify(record, *options):
        return command("verify", "-", *options, typed=json.dumps(record))

    record = game["record"]
    passed = verify(record, "--commitment", game["commitment"].upper())
    assert passed.status == 0
    assert f"All {len(throws_of(record))} throws follow" in passed.out
    assert "is usual" in passed.out

    for place, throw in enumerate(throws_of(record)):
        dice = throw["dice"]
        for tampered in ([dice[0] % 6 + 1, *dice[1:]], dice[1:] + dice[:1]):
            forged = copy.deepcopy(record)
            throws_of(forged)[place]["dice"] = tampered
            assert verify(forged).status == (tampered != dice)
    assert verify(record, "--commitment", "0" * 64).status == 1
    assert verify({**record, "seed": "1" * 64}).status == 1
    assert "revealed when the game is over" in verify({**record, "seed": None}).refusal


def test_the_worked_example_in_the_docs():
    page, seed = (ROOT / "docs/fair-dice.md").read_text(), "ab" * 32
    first = Cup().stirred(["hello"])
    for figure in (commitment_to(seed), list(first.dice(seed, 6)), list(first.after_throw().dice(seed, 3))):
        assert f"`{figure}`" in page
