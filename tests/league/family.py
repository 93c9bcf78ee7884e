"""A family whose games are all in the owner's history."""

import json

from zilch.league import faces, figures, renaming
from zilch.league.service import Leagues
from zilch.tables import history
from zilch.tables.arrivals import Arrival
from zilch.tables.importing import import_game
from zilch.tables.state.seats import OWNER

from ..tables.seated import Seated, run

DAY = 24 * 3600


def record_of(*names, **more):
    """A game of one round, which these players end in this order."""
    turns = [{"by": name, "do": "enter", "points": 100 * (len(names) - at)} for at, name in enumerate(names)]
    moves = [{"by": names[0], "do": "last_round"}, *turns[: len(more.get("teams", names))]]
    return {"players": names, "real_dice": True, "rules": {"opening": 0}, "moves": moves, **more}


class Family:
    def __init__(self, tables):
        self.tables, self._leagues = tables, Leagues(tables)

    def bring_in(self, *names, **more):
        self.tables.now.time += 60
        record = json.dumps(record_of(*names, id=str(self.tables.now()), **more)).encode()
        return run(import_game(Arrival(self.tables, None), record, by_owner=True)).id

    def sit_down(self, *names):
        self.tables.now.time += 60
        return Seated(self.tables, names, real_dice=True, opening=0, target=1000)

    def league(self, season=None, caller=OWNER, evenings=10):
        """Whatever was kept from earlier requests, it is what a new process works out."""
        league = run(self._leagues.league(caller, season, evenings))
        assert league == run(Leagues(self.tables).league(caller, season, evenings))
        return league

    @property
    def ratings(self):
        return {row.name: row.rating for row in self.league().table}

    @property
    def games(self):
        return run(history.list_games(self.tables, OWNER, None, 100))

    @property
    def figures(self):
        return {one.name: (one.wins, one.games) for one in run(figures.players(self.tables, OWNER, None))}

    @property
    def faces(self):
        return run(faces.saved_faces(self.tables, OWNER))

    def rivals(self, name):
        career = run(figures.career(self.tables, OWNER, None, name))
        return {one.name: (one.wins, one.losses) for one in career.rivals}

    def rename(self, name, to, sure=False, caller=OWNER):
        run(renaming.rename(self.tables, caller, name, to, sure))
        return run(renaming.changes(self.tables, caller))[0].id

    def undo(self, change_id):
        run(renaming.undo(self.tables, OWNER, change_id))

    def delete(self, game_id):
        run(history.delete(self.tables, game_id, OWNER))
