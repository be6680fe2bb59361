"""A tournament on a real server."""

from tests.support.club import Member, eventually


class Hosted:
    def __init__(self, server, *players, **settings):
        self.server, self.host = server, Member(server, "Host")
        opened = self.host.do(
            "POST", "/api/tournaments", {"game": "throwdown", "break_seconds": 0} | settings
        )
        self.id, self.path = opened["id"], f"/api/tournaments/{opened['id']}"
        self.numbers = {}
        for player in players:
            self.enter(player)

    def enter(self, player):
        self.numbers[player] = player.do("POST", f"{self.path}/entrants")["entrant"]

    def as_host(self, route, body=None, method="POST"):
        return self.host.do(method, self.path + route, body)

    def show(self):
        return self.server.http.get(self.path).raise_for_status().json()

    def once(self, condition):
        return eventually(lambda: condition(shown := self.show()) and shown)

    def round(self, number):
        """Its pairings, once it has been made."""
        return self.once(lambda shown: len(shown["rounds"]) >= number)["rounds"][number - 1]["pairings"]

    def over(self):
        return self.once(lambda shown: shown["status"] == "over")

    def row(self, player, shown=None):
        return next(r for r in (shown or self.show())["standings"] if r["entrant"] == self.numbers[player])

    def players_of(self, pairing):
        by_number = {number: player for player, number in self.numbers.items()}
        return [by_number[number] for number in pairing["entrants"]]
