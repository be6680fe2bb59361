"""Takes a seat at any Tumbledown table, and plays at random over the WebSocket.

Usage: python examples/socket_bot.py 'INVITATION LINK'
It needs only the `websockets` package. To make it clever, change `choose`.
"""

import json
import random
import sys
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def choose(view: Any, offers: list[dict[str, Any]]) -> dict[str, Any]:
    offer = random.choice(offers)
    listed = {field: random.choice(values) for field, values in offer["choices"].items()}
    ranged = {field: random.uniform(span["low"], span["high"]) for field, span in offer["ranges"].items()}
    return {**offer["action"], **listed, **ranged}


def main(invitation: str) -> None:
    page, _, invite = invitation.partition("#invite=")
    table = page.replace("/t/", "/api/tables/")
    claim = json.dumps({"invite": invite, "name": "Socket bot"}).encode()
    with urlopen(Request(f"{table}/seats", claim, {"Content-Type": "application/json"})) as response:
        seat = json.load(response)

    with connect(f"ws{table.removeprefix('http')}/socket", max_size=None) as socket:
        socket.send(json.dumps({"type": "hello", "tokens": [seat["token"]]}))
        update: dict[str, Any] = {}
        waiting = False
        for frame in map(json.loads, socket):
            if frame["type"] == "update":
                update = frame
                for told in update["sights"][0]["events"]:
                    if told["text"]:
                        print(told["text"])
                if update["result"]:
                    print("Result:", json.dumps(update["result"]))
                    return
            elif frame["type"] in ("ack", "refused"):
                waiting = False
                if frame["type"] == "refused":
                    print("Refused:", frame["message"])
            # A move's update comes before its answer, so by now `update` is the latest.
            if update and not waiting and (sight := update["sights"][0])["offers"]:
                action = choose(sight["view"], sight["offers"])
                socket.send(
                    json.dumps(
                        {"type": "act", "seat": seat["seat"], "step": update["step"], "action": action}
                    )
                )
                waiting = True


if __name__ == "__main__":
    main(sys.argv[1])
