"""A stand-in for a browser's push service, on loopback. It checks each push's signature, and decrypts it."""

import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode

from tests.support.club import eventually


class Inbox:
    """One browser's subscription. A push gets `status` and `location`, once `answering` is set."""

    def __init__(self, endpoint):
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.endpoint = endpoint
        self.subscription = {
            "endpoint": endpoint,
            "expirationTime": None,
            "keys": {"p256dh": b64urlencode(public), "auth": b64urlencode(self._secret)},
        }
        self.status, self.location = 201, ""
        self.answering = threading.Event()
        self.answering.set()
        self.posts = []

    @property
    def pushes(self):
        return [
            json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._secret))
            for _, body in self.posts
        ]

    def wait_for(self, count=1):
        """The latest push."""
        eventually(lambda: len(self.posts) >= count)
        return self.pushes[-1]

    def signer(self):
        """The public key that signed the latest push, and what it claimed."""
        signature = self.posts[-1][0]["Authorization"]
        assert Vapid.verify(signature)
        token, key = (part.partition("=")[2] for part in signature.split(","))
        return key, json.loads(b64urldecode(token.split(".")[1].encode()))


class PushService:
    def __init__(self):
        inboxes = self._inboxes = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                inbox = inboxes[self.path]
                inbox.posts.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
                inbox.answering.wait(60)
                self.send_response(inbox.status)
                self.send_header("Location", inbox.location)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def new_inbox(self):
        path = f"/w/?token={secrets.token_hex(8)}%2b%3d"  # escaped as Edge's are
        self._inboxes[path] = Inbox(self.url + path)
        return self._inboxes[path]

    def subscribe(self, member, **more):
        inbox = self.new_inbox()
        member.do("POST", "/api/me/push", inbox.subscription | more)
        return inbox

    def close(self):
        self._server.shutdown()
        self._server.server_close()
