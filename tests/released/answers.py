"""Questions for a release and for today's code alike. They use only the public surface, and give JSON."""

import hashlib
import json
import lzma
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec

import tumbledown
from tests.support.client import Client
from tests.support.server import Server
from tests.support.shop_client import ShopClient

PUBLIC_URL = "http://tables.example"
# These depend on the moment, on who else is connected, or on the library that draws QR codes.
_PASSING = {"seconds_left", "connected", "spectators", "invite_qr", "audience_qr"}


def plain(value: Any) -> Any:
    """A value as JSON, with a digest for each trajectory, which the record itself holds."""

    def keep(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        return {name: _shortened(item) for name, item in pairs if name not in _PASSING}

    return json.loads(msgspec.json.encode(value), object_pairs_hook=keep)


def _shortened(item: Any) -> Any:
    if isinstance(item, str) and len(item) > 200 and not set(item) & set(" \n"):
        return f"sha256:{hashlib.sha256(item.encode()).hexdigest()[:16]}"
    return item


def save(path: Path, answers: Any) -> None:
    path.write_bytes(lzma.compress(json.dumps(answers, ensure_ascii=False).encode()))


def load(path: Path) -> Any:
    return json.loads(lzma.decompress(path.read_bytes()))


def command_output(folder: Path, *arguments: str) -> Any:
    """What a command prints when it runs in this folder. With `--json`, it is parsed."""
    command = [sys.executable, "-m", "tumbledown", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=folder, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout) if "--json" in arguments else done.stdout.splitlines()


def record_answers(record: Path) -> list[Any]:
    """At each step of a record, all that each seat and a spectator are shown."""
    names = [player["name"] for player in json.loads(record.read_bytes().splitlines()[0])["players"]]

    def sight(match: tumbledown.Match, seat: int | None) -> dict[str, Any]:
        game, view = match.game, match.view(seat)
        offers = () if seat is None else match.offers(seat)
        own = [event for event in match.events if type(event) in game.event_types]
        seen = [shown for event in own if (shown := game.reveal(event, seat)) is not None]
        return {
            "view": view,
            "text": game.draw(view, names),
            "offers": offers,
            "labels": [game.label(offer.action, view) for offer in offers],
            "events": [{"event": event, "text": game.tell(event, names)} for event in seen],
        }

    return [
        plain(
            {
                "step": match.step,
                "turns": match.turns,
                "to_act": match.to_act,
                "result": match.result,
                "sights": [sight(match, seat) for seat in (*range(len(names)), None)],
            }
        )
        for match in tumbledown.replay(record)
    ]


def table_answers(server: Server, table: dict[str, Any]) -> Any:
    """What the server tells each person at a stored table, its host, a spectator and its audience."""
    address = f"/api/tables/{table['id']}"
    answers = {"summary": server.http.get(address).json()}
    for route in ("record", "replay"):
        response = server.http.get(f"{address}/{route}")
        answers[route] = {"status": response.status_code, "body": response.text.splitlines()}
        if "application/json" in response.headers["content-type"]:
            answers[route]["body"] = response.json()
    visitors = {f"seat {seat}": [token] for seat, token in enumerate(table["tokens"]) if token}
    for visitor, tokens in (visitors | {"host": [table["host_token"]], "spectator": []}).items():
        with closing(Client(server, table["id"], *tokens, words=True)) as client:
            if client.welcome:
                client.sync()
            answers[visitor] = {"greeting": client.greeting, "update": client.update}
    if "viewers" in table:
        answers["audience"] = _audience_answers(server, table)
    return plain(answers)


def _audience_answers(server: Server, table: dict[str, Any]) -> dict[str, Any]:
    with closing(ShopClient(server, table["id"], host=table["host_token"])) as host:
        host.until(lambda: host.controls)
        answers = {"welcome": host.welcome, "board": host.board, "controls": host.controls}
        found = host.do("find")
    for group in ("viewers", "muted"):
        answers[group] = sorted(found[group], key=lambda viewer: viewer["name"])
    for name, secret in table["viewers"].items():
        with closing(ShopClient(server, table["id"], viewer=secret)) as viewer:
            viewer.until(lambda: viewer.purse)
            answers[f"purse of {name}"] = viewer.purse
    return answers
