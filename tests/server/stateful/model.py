"""What the clients have been told and promised. It is kept apart from the server, which is checked by it."""

from dataclasses import dataclass, field
from typing import Any

from tests.support.client import Client


@dataclass(eq=False)
class Person:
    """`claimed_at` and `freed_at` are places in the series of tables."""

    name: str
    token: str
    claimed_at: int
    seat: int
    freed_at: int | None = None
    removed: bool = False

    def seat_at(self, place):
        if self.removed or place < self.claimed_at or (self.freed_at is not None and place >= self.freed_at):
            return None
        return self.seat ^ (place - self.claimed_at) % 2


@dataclass(eq=False)
class Table:
    """`acknowledged` has (seat, action) by step. `unanswered` moves were cut off, so may have been made."""

    id: str
    place: int
    info: Any = None
    acknowledged: dict = field(default_factory=dict)
    unanswered: list = field(default_factory=list)
    first_seen: dict = field(default_factory=dict)
    sights: list = field(default_factory=list)


@dataclass(eq=False)
class Series:
    """`team_lines` has the side that may read each. `invites` has all that were ever given out."""

    name: str
    game: str
    rules: dict
    host_token: str
    tables: list
    invites: set
    void_invites: set = field(default_factory=set)
    people: list = field(default_factory=list)
    visitors: list = field(default_factory=list)
    team_lines: dict = field(default_factory=dict)

    def owner(self, table, seat):
        return next((person for person in self.people if person.seat_at(table.place) == seat), None)

    def seated(self, table):
        return [person for person in self.people if person.seat_at(table.place) is not None]


class Visitor(Client):
    """A connection with these people's tokens. `seats` are those that it may have, by the model."""

    def __init__(self, server, series, at, people, *, host, check):
        self.series, self.at, self.people, self.host, self._check = series, at, people, host, check
        self.seats = {person.seat_at(at.place) for person in people} - {None}
        tokens = [person.token for person in people] + [series.host_token] * host
        super().__init__(server, at.id, *tokens, words=len(people) == 1, ping_interval=None)

    def __str__(self):
        names = [person.name for person in self.people] + ["host"] * self.host
        return f"{'+'.join(names) or 'a spectator'} at {self.series.name}/{self.at.place}"

    def receive(self, *timeout):
        frame = super().receive(*timeout)
        self._check(self, frame)
        return frame
