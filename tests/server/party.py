"""A room and its devices, over HTTP."""

from ..rigging import moves


class Phone:
    def __init__(self, client, seated):
        assert seated.status_code in (200, 201), seated.text
        self.client, self.id, self.token = client, seated.json()["id"], seated.json()["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def get(self, tail=""):
        return self.client.get(f"/api/games/{self.id}{tail}", headers=self.headers)

    @property
    def view(self):
        return self.get().json()

    def post(self, tail, **body):
        return self.client.post(f"/api/games/{self.id}/{tail}", json=body, headers=self.headers)

    def play(self, script, **more):
        return self.post("moves", seq=self.view["seq"], moves=moves(script), **more)

    def seats(self, *fields):
        seats = self.view["seats"]
        return {seat["name"]: [field for field in fields if seat[field]] for seat in seats}


class Party:
    """The first name is the host's, and each name has a phone."""

    def __init__(self, client, names="ABC", start=True, real_dice=False, game="zilch", **rules):
        body = {"room": True, "real_dice": real_dice, "rules": rules, "players": [{"name": names[0]}]}
        created = client.post("/api/games", json={**body, "game": game})
        self.client, self.code = client, created.json()["code"]
        self.host = Phone(client, created)
        self.phones = {names[0]: self.host}
        for name in names[1:]:
            self.phones[name] = Phone(client, self.join(name))
        if start:
            assert self.host.post("start").status_code == 200

    def __getitem__(self, name):
        return self.phones[name]

    def join(self, name, headers=None):
        return self.client.post(f"/api/rooms/{self.code}/join", json={"name": name}, headers=headers)

    def take(self, ticket):
        return self.client.post("/api/handover", json=ticket.json())


def count_who_is_connected(client):
    client.portal.call(client.app.state.services.presence.count)
