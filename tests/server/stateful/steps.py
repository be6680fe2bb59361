"""Chooses what happens next. Most choices make sense, and some are out of turn or not allowed."""

import time

from tests.support.load import random_action

THROWDOWN = {"dice": [4, 6, 8], "rounds_to_win": 1, "exchange_limit": 5, "rerolls": "secret"}
BRICK_BATTLES = {"map": "skirmish", "round_limit": 1}
TOPPLE_TOWERS = {"turn_limit": 4}
TABLES = [
    ("throwdown", ["human"] * 2, THROWDOWN | {"turn_seconds": 0}),
    ("brick-battles", ["human"] * 4, BRICK_BATTLES | {"turn_seconds": 0}),
    ("throwdown", ["human"] * 2, THROWDOWN | {"turn_seconds": 0.3}),
    ("brick-battles", ["human", "human", "human", "random"], BRICK_BATTLES | {"turn_seconds": 1}),
    ("topple-towers", ["human"] * 2, TOPPLE_TOWERS | {"turn_seconds": 1}),
]
# How likely each thing is, by the status of the table.
WEIGHTS = {
    "claim": {"waiting": 20, "playing": 1, "over": 1},
    "arrive": {"waiting": 35, "playing": 8, "over": 6},
    "leave": {"waiting": 2, "playing": 5, "over": 1},
    "act": {"waiting": 1, "playing": 40, "over": 1},
    "say": {"waiting": 3, "playing": 6, "over": 2},
    "pause": {"waiting": 1, "playing": 5, "over": 1},
    "hand_over": {"waiting": 2, "playing": 8, "over": 2},
    "walk_out": {"waiting": 0, "playing": 0.5, "over": 0},
    "free_seat": {"waiting": 4, "playing": 1, "over": 1},
    "remove": {"waiting": 0.5, "playing": 0.7, "over": 2},
    "resign": {"waiting": 1, "playing": 2, "over": 1},
    "rematch": {"waiting": 1, "playing": 1, "over": 8},
}
LONGEST_SERIES = 4


class Steps:
    def __init__(self, world, rng):
        self.world, self.rng = world, rng
        self._playing = [world.open(*table) for table in TABLES]

    def take(self, restart=None):
        """One thing or several at once, in one series. A `restart` comes before they are answered."""
        world, rng = self.world, self.rng
        series = self._choose_series()
        for _ in range(rng.choice([1, 1, 2, 3, 4]) + 2 * bool(restart)):
            table = series.tables[-1] if rng.random() < 0.85 else rng.choice(series.tables)
            weights = [each[table.info["status"]] for each in WEIGHTS.values()]
            getattr(self, rng.choices(list(WEIGHTS), weights)[0])(series, table)
        if restart:
            time.sleep(rng.random() * 0.004)
            world.restart(kill=restart == "kill")
        world.settle()
        if rng.random() < 0.2:
            world.audit(series, rng.choice(series.tables))

    def _choose_series(self):
        number = self.rng.randrange(len(TABLES))
        series = self._playing[number]
        self.world.look(series)
        has_bots_alone = all(s["bot"] and not s.get("stand_in") for s in series.tables[-1].info["seats"])
        if len(series.tables) > LONGEST_SERIES or has_bots_alone:
            for visitor in list(series.visitors):
                self.world.leave(visitor)
            series = self._playing[number] = self.world.open(*TABLES[number])
            self.world.look(series)
        return series

    def claim(self, series, table):
        self.world.settle()  # so that the model knows which seats are free
        if host := self.world.arrive(series, table, [], host=True):
            invite = host.welcome["invite_url"].partition("=")[2]
            self.world.leave(host)
            if series.void_invites and self.rng.random() < 0.3:
                invite = self.rng.choice(sorted(series.void_invites))
            seats = [self.rng.choice([None, self._any_seat(table)]) for _ in range(self.rng.randint(1, 3))]
            self.world.claim(series, table, seats, invite)

    def arrive(self, series, table):
        rng, seated = self.rng, series.seated(table)
        here = {person for each in series.visitors if each.at is table for person in each.people}
        absent = [person for person in seated if person not in here]
        people = rng.choice([absent, absent, absent, seated, series.people, []])
        count = min(len(people), rng.choice([1, 1, 1, 2]))
        if len(series.visitors) > 8:
            self._leave_one(series.visitors[:1])
        self.world.arrive(series, table, rng.sample(people, count), host=rng.random() < 0.2)

    def leave(self, series, table):
        self._leave_one([visitor for visitor in series.visitors if visitor.at is table])

    def act(self, series, table):
        choices = [
            (visitor, sight)
            for visitor in series.visitors
            if visitor.at is table and visitor.update
            for sight in visitor.update["sights"]
            if sight["offers"]
        ]
        if not choices:
            return self.arrive(series, table) if self.rng.random() < 0.2 else None
        visitor, sight = self.rng.choice(choices)
        seat = sight["seat"] if self.rng.random() < 0.95 else self._any_seat(table)
        action = random_action(sight["offers"], self.rng)
        return self.world.send(visitor, "act", seat=seat, step=visitor.update["step"], action=action)

    def say(self, series, table):
        visitor = self._anyone(series, table)
        seat = self._own_seat(visitor) if visitor.seats else None
        team = seat is not None and self.rng.random() < 0.7
        self.world.send(visitor, "say", seat=seat, team=team, text=f"line {len(self.world.steps)}")

    def pause(self, series, table):
        players = [visitor for visitor in series.visitors if visitor.at is table and visitor.seats]
        for visitor in players if self.rng.random() < 0.5 else [self._anyone(series, table)]:
            self.world.send(visitor, "pause", paused=self.rng.random() < 0.85)

    def hand_over(self, series, table):
        self.world.send(self._anyone(series, table), "hand-over", seat=self._absent(table), bot="random")

    def walk_out(self, series, table):
        """Whoever must move leaves for long enough to be replaced, and may come back just as they are."""
        to_act = table.info["update"]["to_act"] if table.info["update"] else []
        if not (people := [person for seat in to_act if (person := series.owner(table, seat))]):
            return
        person = self.rng.choice(people)
        for visitor in [each for each in series.visitors if person in each.people]:
            self.world.leave(visitor)
        time.sleep(1.05)
        self.world.send(
            self._anyone(series, table), "hand-over", seat=person.seat_at(table.place), bot="random"
        )
        if self.rng.random() < 0.5:
            self.world.arrive(series, table, [person])

    def free_seat(self, series, table):
        self.world.send(self._anyone(series, table), "free-seat", seat=self._absent(table))

    def remove(self, series, table):
        host = self.rng.random() < 0.9
        visitor = self.world.arrive(series, table, [], host=host)
        self.world.send(visitor, "remove", seat=self._any_seat(table), bot="random")

    def resign(self, series, table):
        visitor = self._anyone(series, table)
        self.world.send(visitor, "resign", seat=self._own_seat(visitor))

    def rematch(self, series, table):
        self.world.send(self._anyone(series, table), "rematch")

    def _leave_one(self, visitors):
        if visitors:
            self.world.leave(self.rng.choice(visitors))

    def _anyone(self, series, table):
        here = [visitor for visitor in series.visitors if visitor.at is table]
        return self.rng.choice(here) if here else self.world.arrive(series, table, [], host=True)

    def _any_seat(self, table):
        return self.rng.randrange(len(table.info["seats"]))

    def _own_seat(self, visitor):
        return self.rng.choice(sorted(visitor.seats) or [self._any_seat(visitor.at)])

    def _absent(self, table):
        away = [number for number, seat in enumerate(table.info["seats"]) if "seconds_away" in seat]
        return self.rng.choice([*away, *away, *away, self._any_seat(table)])
