"""Plays the start of a battle in this process, and has a real server carry on from there."""

import math
import sqlite3
from contextlib import closing
from random import Random
from types import SimpleNamespace

import msgspec

from tests.browser.pages import settled, sit_down
from tumbledown.core.actions import CloseShop, Purchase, kind_of
from tumbledown.core.chance import LiveChance
from tumbledown.core.record import Move, Player, encode_line
from tumbledown.core.registry import load_game
from tumbledown.games.brick_battles import actions
from tumbledown.match.match import Match
from tumbledown.match.runner import end_of, header_of

GAME = load_game("brick-battles")
SMALL_MAP = """
version = 1
plate = 6
river = 6
walls = 1
yard =
.......TTTT.......
.PPP...TTTT...PPP.
.PPP...LTTL...PPP.
..................
......SSSSSS......
"""


class LoadedDice(LiveChance):
    """Rolls these faces first."""

    def __init__(self, faces):
        super().__init__(Random(1), film=True)
        self.faces = list(faces)

    def roll(self, sides, secret_to=None):
        if not self.faces:
            return super().roll(sides, secret_to)
        self._outcomes.append(face := self.faces.pop(0))
        return face


class Battle:
    """With the usual `faces`, power-ups go on the plate before their tower, and the Knights go first."""

    def __init__(self, seats=2, faces=(*[2] * 12, 6, 1), **rules):
        self.rules = {"map": SMALL_MAP, "turn_seconds": 0, "audience": "live"} | rules
        self._people = ["human"] * seats
        self._chance = LoadedDice(faces)
        self.match = Match.start(GAME, msgspec.convert(self.rules, GAME.rules_type), seats, self._chance)
        players = [Player(f"Player {seat + 1}") for seat in range(seats)]
        self._steps = [(self.match, header_of(self.match, players, self._chance.take()))]

    @property
    def view(self):
        return self.match.view(None)

    def do(self, action, actor=None):
        actor = self.match.to_act[0] if actor is None else actor
        self.match = self.match.after(actor, action, self._chance)
        self._steps.append((self.match, Move(self.match.step, actor, action, self._chance.take())))
        return self

    def offers(self, kind, **fields):
        return [
            offer
            for offer in self.match.offers(self.match.to_act[0])
            if kind_of(offer.action) == kind and all(getattr(offer.action, k) == v for k, v in fields.items())
        ]

    def set_up(self):
        while self.view.phase == "set-up":
            self.do(actions.QuickSetUp())
        return self

    def arm(self, **items):
        """Sets up with each named power-up just before a figure, which then takes it: `arm(K1="bomb")`."""
        squares = {}
        for figure in self.view.board.figures:
            if item := items.get(figure.id):
                (offer,) = self.offers("place-power-up", item=item)
                squares[figure.id] = min(offer.choices["at"], key=lambda at: math.dist(at, figure.at))
                self.do(actions.PlacePowerUp(item, squares[figure.id]))
        self.set_up()
        for name, square in squares.items():
            self.do(actions.Move(name, square))
        return self

    def toward(self, figure, goal):
        (offer,) = self.offers("move", figure=figure)
        return self.do(actions.Move(figure, min(offer.choices["to"], key=lambda at: math.dist(at, goal))))

    def next_round(self, *purchases):
        """Ends every turn left in this round. Each purchase is a side and an item."""
        this_round = self.view.round
        while self.view.round == this_round and self.view.phase != "shop":
            self.do(actions.EndTurn())
        for side, item in purchases:
            self.do(Purchase(side, item))
        return self.do(CloseShop()) if self.view.phase == "shop" else self

    def until(self, phase):
        while self.view.phase != phase:
            self.do(actions.EndTurn())
        return self

    def store(self, server):
        """Gives a table at which this battle is under way, with a person to sit in each seat."""
        # The server keeps a new table in memory, so the battle goes into a copy that it has yet to load.
        empty = server.open_table(GAME.id, self._people, **self.rules)
        table = empty | {"id": empty["id"][::-1]}
        with closing(sqlite3.connect(server.folder / "data" / "tumbledown.sqlite3")) as database, database:
            copy = "INSERT INTO tables (id, seating, over) SELECT ?, seating, ? FROM tables WHERE id = ?"
            database.execute(copy, (table["id"], self.match.result is not None, empty["id"]))
            for match, entry in self._steps:
                end = end_of(match)
                step = (table["id"], match.step, encode_line(entry) + (encode_line(end) if end else b""))
                database.execute(
                    "INSERT INTO steps (table_id, step, lines, unattended) VALUES (?, ?, ?, 0)", step
                )
        return table

    def show(self, page, server, name=""):
        """Opens the battle on a page that holds every seat, the first under `name`. Gives the table."""
        if name:  # the log tells the names that a match started with
            opening, header = self._steps[0]
            self._steps[0] = (
                opening,
                msgspec.structs.replace(header, players=(Player(name), *header.players[1:])),
            )
        table = self.store(server)
        staged = SimpleNamespace(
            url=server.url,
            claim=lambda table, seat: server.claim(table, seat, "" if seat else name),
            open_table=lambda *_: table,
        )
        sit_down(page, staged, GAME.id, self._people)
        settled(page, self.match.step)
        return table
