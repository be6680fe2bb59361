"""A table with an audience, and clients of its shop, on real sockets."""

from tests.support.client import Client
from tests.support.shop_client import ShopClient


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
