"""A chat server on loopback that says what Twitch's docs say Twitch does, as a test tells it to."""

import itertools
import socket
import ssl
import subprocess

_ids = itertools.count()


def privmsg(text, user="101", name="Ann", login="ann", channel="castle", **tags):
    tags = {
        "badge-info": "",
        "badges": "subscriber/12,premium/1",
        "client-nonce": "0123456789abcdef0123456789abcdef",
        "color": "#1E90FF",
        "display-name": name,
        "emotes": "",
        "first-msg": "0",
        "flags": "",
        "id": f"00000000-0000-4000-8000-{next(_ids):012}",
        "mod": "0",
        "room-id": "7",
        "subscriber": "1",
        "tmi-sent-ts": "1700000000000",
        "turbo": "0",
        "user-id": user,
        "user-type": "",
    } | {key.replace("_", "-"): value for key, value in tags.items()}
    head = ";".join(f"{key}={value}" for key, value in tags.items())
    return f"@{head} :{login}!{login}@{login}.tmi.twitch.tv PRIVMSG #{channel} :{text}\r\n".encode()


def clearchat(user, seconds=None):
    """A ban, or with `seconds`, a timeout."""
    duration = f"ban-duration={seconds};" if seconds else ""
    return f"@{duration}room-id=7;target-user-id={user} :tmi.twitch.tv CLEARCHAT #castle :someone"


def make_certificate(folder):
    """A certificate for 127.0.0.1 that signs itself, and its key."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=test"
    )
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([*command.split(), *names], check=True, capture_output=True)
    return certificate, key


class Peer:
    """One end of an IRC connection."""

    def __init__(self, connection):
        self.socket = connection
        self.socket.settimeout(20)
        self.heard = []
        self._file = connection.makefile("rb")

    def send(self, *lines):
        self.socket.sendall(
            b"".join(line if isinstance(line, bytes) else f"{line}\r\n".encode() for line in lines)
        )

    def expect(self, words):
        """Read up to the first line that has these words."""
        while raw := self._file.readline():
            assert raw.endswith(b"\r\n")
            self.heard.append(raw.decode().removesuffix("\r\n"))
            if words in self.heard[-1]:
                return self.heard[-1]
        raise EOFError(words)

    def welcome(self):
        self.nick = self.expect("NICK").split()[1]
        self.send(
            ":tmi.twitch.tv CAP * ACK :twitch.tv/tags twitch.tv/commands",
            f":tmi.twitch.tv 001 {self.nick} :Welcome, GLHF!",
            f":tmi.twitch.tv 376 {self.nick} :>",
        )
        return self.expect("JOIN").split()[1]

    def admit(self, channel=None):
        channel = channel or self.welcome()
        self.send(
            f":{self.nick}!{self.nick}@{self.nick}.tmi.twitch.tv JOIN {channel}",
            f"@emote-only=0;room-id=7;slow=0 :tmi.twitch.tv ROOMSTATE {channel}",
        )
        return self

    def close(self):
        self._file.close()
        self.socket.close()


class ScriptedTwitch:
    def __init__(self, certificate=None):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.settimeout(20)
        self._peers = []
        self._tls = None
        if certificate:
            self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            self._tls.load_cert_chain(*certificate)
        self.address = f"{'ircs' if certificate else 'irc'}://127.0.0.1:{self._listener.getsockname()[1]}"

    def accept(self):
        connection, _ = self._listener.accept()
        connection.settimeout(20)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._peers.append(
            Peer(self._tls.wrap_socket(connection, server_side=True) if self._tls else connection)
        )
        return self._peers[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for peer in self._peers:
            peer.close()
        self._listener.close()
