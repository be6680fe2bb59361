"""Does things to a server, and keeps the model up to date with its answers."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple

from websockets.exceptions import ConnectionClosed

from tests.server.stateful import invariants
from tests.server.stateful.model import Person, Series, Table, Visitor
from tests.support.client import PATIENCE
from tests.support.database import execute


class Sent(NamedTuple):
    """`target` is the person whose seat a `remove` or a `free-seat` is for. `invites` were out by then."""

    visitor: Visitor
    id: int | None
    kind: str
    fields: dict[str, Any]
    target: Person | None
    invites: set[str]


class World:
    """`done` counts each kind of thing that the server agreed to."""

    def __init__(self, server):
        self.server = server
        self.series = []
        self.steps = []
        self.done = Counter()
        self.in_flight = []

    def open(self, game, players, rules):
        name = f"series {len(self.series)}"
        self.steps.append(f"open {name}: {game} {players} {rules}")
        made = self.server.open_table(game, players, **rules)
        series = Series(name, game, rules, made["host_token"], [Table(made["id"], 0)], {made["invite"]})
        self.series.append(series)
        return series

    def look(self, series):
        """Hear all that was sent to the series' visitors, and find its latest table."""
        for visitor in list(series.visitors):
            try:
                visitor.sync()
            except ConnectionClosed:
                self.leave(visitor)
        while rematch := self.fetch(series, series.tables[-1])["rematch"]:
            series.tables.append(Table(rematch, len(series.tables)))

    def fetch(self, series, table):
        table.info = info = self.server.http.get(f"/api/tables/{table.id}").raise_for_status().json()
        invariants.check_shown(series, table, (), info)
        invariants.check_info(table, info)
        if info["update"]:
            invariants.check_update(series, table, (), info["update"])
        return info

    def audit(self, series, table):
        record = self.server.http.get(f"/api/tables/{table.id}/record")
        is_over = self.fetch(series, table)["status"] == "over"
        if record.is_success:
            assert is_over, "A secret leaks: the record of a live match"
            invariants.check_record(table, record.text)
        return record.is_success

    def claim(self, series, table, seats, invite):
        """One claim for each of `seats`, all at once."""

        def post(seat):
            body = {"invite": invite, "seat": seat, "name": "Ada"}
            return self.server.http.post(f"/api/tables/{table.id}/seats", json=body)

        with ThreadPoolExecutor(len(seats)) as threads:
            answers = list(threads.map(post, seats))
        self.steps.append(f"claim {seats} at {series.name}/{table.place}: {[a.status_code for a in answers]}")
        for claimed in (answer.json() for answer in answers if answer.is_success):
            assert invite not in series.void_invites, "A removed guest's invitation works"
            assert not series.owner(table, claimed["seat"]), f"Two owners: seat {claimed['seat']}"
            series.people.append(
                Person(f"P{len(series.people)}", claimed["token"], table.place, claimed["seat"])
            )
            self.done["claim"] += 1

    def arrive(self, series, table, people, *, host=False):
        visitor = Visitor(self.server, series, table, people, host=host, check=invariants.check_frame)
        series.visitors.append(visitor)
        self.steps.append(f"arrive: {visitor}")
        if not visitor.welcome:
            self.leave(visitor)
            return None
        in_doubt = {sent.target.seat_at(table.place) for sent in self.in_flight if sent.target in people}
        lost = visitor.seats - in_doubt - set(visitor.welcome["seats"])
        assert not lost, f"Two owners: {visitor} has lost {lost}"
        self.done["several seats"] += len(visitor.seats) > 1
        return visitor

    def leave(self, visitor):
        if any(sent.visitor is visitor and sent.target for sent in self.in_flight):
            self.settle()  # or the server might take the seat at any later time, unknown to the model
        self.steps.append(f"leave: {visitor}")
        visitor.series.visitors.remove(visitor)
        visitor.close()

    def send(self, visitor, kind, **fields):
        """It doesn't wait, so whatever comes before `settle` races with it."""
        series, table, seat = visitor.series, visitor.at, fields.get("seat")
        target = series.owner(table, seat) if kind in ("remove", "free-seat") else None
        if target and any(sent.target is target for sent in self.in_flight):
            return  # the answers wouldn't say which of the two took the seat
        self.steps.append(f"send: {visitor}: {kind} {fields}")
        if kind == "say" and fields["team"]:
            series.team_lines[fields["text"]] = table, seat % 2
        command_id = None
        with suppress(ConnectionClosed):
            command_id = visitor.post(kind, **fields)
        self.in_flight.append(Sent(visitor, command_id, kind, fields, target, set(series.invites)))

    def settle(self):
        """Wait for the answer to each command, or for the end of its connection."""
        answers = []
        for sent in self.in_flight:
            answers.append(None)
            with suppress(ConnectionClosed):
                answers[-1] = sent.id and sent.visitor.answer(sent.id)
            self.steps.append(f"answer to {sent.kind}: {answers[-1] and answers[-1].get('rule', 'ack')}")
        for sent, answer in zip(self.in_flight, answers, strict=True):
            if not answer:
                self._note_cut_off(sent)
            elif answer["type"] == "ack":
                self._note_done(sent, answer["step"])
        self.in_flight.clear()

    def restart(self, *, kill):
        self.steps.append("kill -9" if kill else "stop")
        self.server.kill() if kill else self.server.stop()
        self.server.start()
        self.done["kill" if kill else "stop"] += 1

    def finish(self):
        """Everyone leaves. Clocks must end their matches unaided, and each token must have just its seats."""
        for series in self.series:
            self.look(series)
            for visitor in list(series.visitors):
                self.leave(visitor)
        for series in self.series:
            self._end(series, series.tables[-1])
            for table in series.tables:
                for person in series.people:
                    if visitor := self.arrive(series, table, [person]):
                        self.leave(visitor)
            self._end(series, series.tables[-1])  # those arrivals may have started it
            for table in series.tables:
                self.audit(series, table)

    def _end(self, series, table):
        if self.fetch(series, table)["status"] != "playing":
            return
        if not series.rules["turn_seconds"] and (seated := series.seated(table)):
            self.send(self.arrive(series, table, seated[:1]), "resign", seat=seated[0].seat_at(table.place))
            self.settle()
            self.leave(series.visitors[-1])
        # Only the record is asked for, which doesn't load a table that has left memory.
        last, give_up = None, 0
        while not self.server.http.get(f"/api/tables/{table.id}/record").is_success:
            steps = execute(self.server.place, "SELECT max(step) FROM steps WHERE table_id = ?", table.id)
            if steps != last:  # a slow machine may take any time, so long as the match moves
                last, give_up = steps, time.monotonic() + 2 * PATIENCE
            assert time.monotonic() < give_up, f"A clocked match doesn't end: {series.name}/{table.place}"
            time.sleep(0.1)

    def _note_done(self, sent, step):
        series, table = sent.visitor.series, sent.visitor.at
        self.done[sent.kind] += 1
        if move := _move_of(sent):
            assert table.acknowledged.setdefault(step, move) == move, f"An acknowledged move is lost: {step}"
        elif sent.kind == "free-seat":
            sent.target.freed_at = table.place
        elif sent.kind == "remove":
            holders = [
                each
                for each in series.visitors
                if sent.target in each.people and sent.target.seat_at(each.at.place) in each.welcome["seats"]
            ]
            sent.target.removed = True
            series.void_invites |= sent.invites
            for holder in holders:
                with suppress(ConnectionClosed):
                    holder.sync()
                    raise AssertionError(f"A removed token works: {holder} is still connected")

    def _note_cut_off(self, sent):
        series, table = sent.visitor.series, sent.visitor.at
        if move := _move_of(sent):
            table.unanswered.append(move)
        elif sent.kind == "free-seat" and sent.target:
            visitor = self.arrive(series, table, [sent.target])
            if not visitor or not visitor.welcome["seats"]:
                sent.target.freed_at = table.place
        elif sent.kind == "remove" and sent.target and sent.visitor.host:
            # As a host would, give it again. It is refused only if it had been done.
            self.arrive(series, table, [], host=True).command("remove", **sent.fields)
            self._note_done(sent, None)


def _move_of(sent):
    if sent.kind in ("act", "resign"):
        return sent.fields["seat"], sent.fields.get("action", {"type": "resign"})
    return None
