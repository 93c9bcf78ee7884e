"""Telling whether two records without an id are of one game."""

import hashlib
import json

from pydantic_core import to_json

from zilch.core.records import Record
from zilch.games import start

_KEY_LENGTH = 32
# Writing all of a long game in one call would hold up other tables.
_MOVES_AT_ONCE = 1000


def lineup_of(setup: Record) -> str:
    """A key that a game has from its start, and few others share. It is stored, so it must not change."""
    text = json.dumps([setup.game, setup.players, setup.commitment])
    return hashlib.sha256(text.encode()).hexdigest()[:_KEY_LENGTH]


def digest_of(record: Record) -> str:
    """A key to the rules, players and moves, however a file spells them."""
    setup = start(record).setup.model_dump(mode="json", exclude={"bots"})
    digest = hashlib.sha256(json.dumps(setup, sort_keys=True).encode())
    for first in range(0, len(record.moves), _MOVES_AT_ONCE):
        digest.update(to_json(record.moves[first : first + _MOVES_AT_ONCE]))
    return digest.hexdigest()[:_KEY_LENGTH]
