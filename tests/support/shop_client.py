"""A viewer, host or overlay on the real WebSocket of a table's shop."""

from websockets.sync.client import connect

from tests.support.client import PATIENCE, Client
from tests.support.light import LightReader


class ShopClient(Client):
    """It keeps the latest `welcome`, `board`, `purse` and `controls`."""

    def __init__(self, server, table_id, address=None, **hello):
        url = server.socket_url(table_id).removesuffix("socket") + "audience"
        headers = {"X-Forwarded-For": address} if address else {}
        self.socket = connect(url, proxy=None, max_queue=None, additional_headers=headers).__enter__()
        self.frames, self._count, self.received_bytes, self._reader = [], 0, 0, LightReader()
        self.table = self.welcome = self.board = self.purse = self.controls = None
        self.send(type="hello", **hello)
        self.greeting = self.receive()
        if self.welcome:
            self.until(lambda: self.board)

    def receive(self, timeout=PATIENCE):
        frame = super().receive(timeout)
        if frame["type"] in ("board", "purse", "controls"):
            setattr(self, frame["type"], frame)
        return frame

    def do(self, kind, **fields):
        answer = self.command(kind, **fields)
        assert answer["type"] != "refused", answer
        return answer

    def stock(self, item):
        return self.board["stock"][[listed["id"] for listed in self.welcome["items"]].index(item)]

    def notices(self):
        return [f"{notice['name']} {notice['text']}" for notice in self.board["notices"]]
