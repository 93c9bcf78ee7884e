"""The pocket edition's Python, with its storage in memory."""

import json

from zilch.pocket.app import Pocket
from zilch.pocket.key_values import InMemory

from ..rigging import Clock, LoadedDice, moves
from ..tables.seated import run


class Device:
    def __init__(self, rows=None):
        self.rows, self.shown = rows or InMemory(), []
        self.pocket = Pocket(self.rows, lambda rules: None, self.shown.append, Clock(), LoadedDice().at_table)

    def ask(self, address, body=None, method=None):
        sent = body if isinstance(body, bytes) else json.dumps(body).encode()
        return run(self.pocket.answer(method or ("GET" if body is None else "POST"), address, sent))

    def __call__(self, address, body=None, method=None):
        status, text = self.ask(address, body, method)
        assert status < 300, text
        return json.loads(text)

    def refusal(self, address, body):
        status, text = self.ask(address, body)
        assert status >= 400
        return json.loads(text)["detail"]

    def keep_score(self, script=""):
        game = {"players": [{"name": "A"}, {"name": "B"}], "real_dice": True}
        game_id = self("/games", {**game, "rules": {"target": 1000, "final_round": False}})["id"]
        self.play(game_id, script)
        return game_id

    def play(self, game_id, script):
        for move in moves(script):
            self(f"/games/{game_id}/moves", {"seq": self(f"/games/{game_id}")["seq"], "moves": [move]})

    def scores(self):
        return {game["id"]: self(f"/games/{game['id']}")["scores"] for game in self("/games")}

    def backup(self):
        return self.ask("/backup", {"muted": True}).text.encode()
