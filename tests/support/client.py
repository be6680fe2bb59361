"""A player or spectator on a real WebSocket."""

import json
import time
from contextlib import suppress
from typing import Any

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.light import LightReader
from tests.support.load import random_action

PATIENCE = 60


class Client:
    """It keeps every frame, and the latest `welcome`, `table` and `update`."""

    update: Any

    def __init__(self, server, table_id, *tokens, words=False, viewer=None, light=0, **options):
        opening = connect(server.socket_url(table_id), proxy=None, max_size=None, max_queue=None, **options)
        self.socket = opening.__enter__()
        self.frames = []
        self.received_bytes = 0
        self._reader = LightReader()
        self.welcome = self.table = self.update = None
        self._count = 0
        with suppress(ConnectionClosed):  # a full server refuses before it listens
            extras = {name: value for name, value in {"viewer": viewer, "light": light}.items() if value}
            self.send(type="hello", tokens=list(tokens), words=words, **extras)
        self.greeting = self.receive()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self, timeout=PATIENCE):
        data = self.socket.recv(timeout)
        self.received_bytes += len(data)
        frame = self._reader.read(data)
        self.frames.append(frame)
        if frame["type"] == "welcome":
            self.welcome = frame
        if frame["type"] == "update":
            self.update = frame
        self.table = frame.get("table", self.table)
        return frame

    def until(self, condition):
        """Receive until `condition()` holds."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.receive(max(0, deadline - time.monotonic()))

    def post(self, kind, **fields):
        """Send a command without waiting, and give its id."""
        self._count += 1
        self.send(type=kind, id=self._count, **fields)
        return self._count

    def answer(self, command_id):
        def found():
            return [frame for frame in self.frames if frame.get("id") == command_id]

        self.until(found)
        return found()[0]

    def command(self, kind, **fields):
        return self.answer(self.post(kind, **fields))

    def act(self, action, seat=None, step=None):
        seat = self.welcome["seats"][0] if seat is None else seat
        return self.command(
            "act", seat=seat, step=self.update["step"] if step is None else step, action=action
        )

    def sync(self):
        """Receive all that the server has sent so far."""
        self.send(type="ping")
        while self.receive()["type"] != "pong":
            pass

    def sight(self, seat=None):
        self.until(lambda: self.update)
        return next(s for s in self.update["sights"] if seat is None or s["seat"] == seat)

    def play_on(self, rng, steps=10**9):
        """Make random moves for the seats held, until the match ends or has this many steps."""

        def movers():
            return [sight for sight in self.update["sights"] if sight["offers"]]

        def over():
            return self.update["result"] or self.update["step"] >= steps

        while True:
            self.until(lambda: self.update and (over() or movers()))
            if over():
                return
            sight = movers()[0]
            reply = self.act(random_action(sight["offers"], rng), sight["seat"])
            assert reply["type"] == "ack", reply

    def close(self):
        self.socket.close()
