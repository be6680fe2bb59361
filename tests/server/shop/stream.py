"""A table with an audience, and clients of its shop, on real sockets."""

from websockets.sync.client import connect

from tests.support.client import PATIENCE, Client


class ShopClient(Client):
    """It keeps the latest `welcome`, `board`, `purse` and `controls`."""

    def __init__(self, server, table_id, address=None, **hello):
        url = server.socket_url(table_id).removesuffix("socket") + "audience"
        headers = {"X-Forwarded-For": address} if address else {}
        self.socket = connect(url, proxy=None, max_queue=None, additional_headers=headers).__enter__()
        self.frames, self._count = [], 0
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


class Stream:
    """A table of the test game, whose host holds seat 0."""

    def __init__(self, server, **rules):
        self.server = server
        self.table = server.open_table("market", ["human", "random"], **rules)
        self.id = self.table["id"]
        self._token = server.claim(self.table, 0)
        self._clients = []
        self.sit()

    def sit(self):
        self.player = Client(self.server, self.id, self._token, self.table["host_token"])
        self._clients.append(self.player)
        self.player.sight()

    def watch(self, **hello):
        self._clients.append(ShopClient(self.server, self.id, **hello))
        return self._clients[-1]

    def host(self):
        return self.watch(host=self.table["host_token"])

    def viewer(self, name, side=None, address=None):
        viewer = self.watch(viewer=f"the secret of {name:_<8}", address=address)
        if side is not None:
            viewer.do("join", side=side, name=name)
        return viewer

    @property
    def view(self):
        return self.player.sight()["view"]

    def end_round(self):
        """Gives all that has been bought so far."""
        following = self.view["round"] + 1
        assert self.player.act({"type": "end-round"})["type"] == "ack"
        self.player.until(lambda: self.view["round"] == following)
        return self.view["bought"]

    def close(self):
        for client in self._clients:
            client.close()
