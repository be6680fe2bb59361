"""A loopback proxy whose connections can go silent without closing, as a phone's do."""

import socket
import threading
from contextlib import suppress


class StallingProxy:
    def __init__(self, server):
        self._target = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._sockets = []
        self._unheard = set()
        self._healthy = threading.Event()
        self._healthy.set()
        threading.Thread(target=self._accept, daemon=True).start()

    def stall(self, *, only_answers=False):
        """Open connections lose what they carry for good, and new ones wait until `heal`."""
        self._healthy.clear()
        for client, server in self._sockets:
            self._unheard |= {server} if only_answers else {client, server}

    def heal(self):
        self._healthy.set()

    def close(self):
        self.heal()
        for each in (self._listener, *(end for pair in self._sockets for end in pair)):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                self._healthy.wait()
                server = socket.create_connection(self._target)
                self._sockets.append((client, server))
                for ends in ((client, server), (server, client)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._unheard:
                    sink.sendall(data)
            if source not in self._unheard:
                sink.shutdown(socket.SHUT_WR)
