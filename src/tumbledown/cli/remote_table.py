"""A table on some server, as its invitation link names it."""

import re
from http.client import HTTPException
from typing import Any, Final, TypeVar
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import msgspec

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules, parse_rules
from tumbledown.core.registry import UnknownGame, load_game
from tumbledown.server.protocol.tables import Claim, Claimed, Problem

T = TypeVar("T")

ANSWER_SECONDS: Final = 30
_LINK: Final = re.compile(
    r"(?:(?P<scheme>https?)://)?(?P<site>[^\s#?/:][^\s#?]*?|\[[^\s#?]+?)/t/(?P<id>[\w-]+)/?(?:\?[^\s#]*)?"
    r"(?:#invite=(?P<invite>[\w-]+))?",
    re.IGNORECASE | re.ASCII,
)


class _Summary(msgspec.Struct):
    game: str
    rules: dict[str, Any]


class RemoteTable:
    def __init__(self, link: str) -> None:
        found = _LINK.fullmatch(link.strip().strip("<>\"'“”‘’.,"))
        if not found or "://" in found["site"]:
            raise Invalid(
                f"An invitation looks like http://HOST:PORT/t/TABLE#invite=KEY, not {quoted(link)}."
            )
        self.id, self._invite = found["id"], found["invite"]
        self._site = f"{(found['scheme'] or 'http').lower()}://{found['site']}"
        self._url = f"{self._site}/api/tables/{self.id}"
        self.socket_url = f"ws{self._url.removeprefix('http')}/socket"

    def game_and_rules(self) -> tuple[AnyGame, HouseRules]:
        summary = self._ask("", None, _Summary)
        try:
            game = load_game(summary.game)
        except UnknownGame:
            raise Invalid(
                f"The table plays {quoted(summary.game)}. Install that game, or add --game my_module:MyGame."
            ) from None
        return game, parse_rules(game.rules_type, summary.rules)

    def claim(self, seat: int | None, name: str, bot: str) -> str:
        """The seat's token."""
        if not self._invite:
            raise Invalid(
                "That link is only for watching. An invitation ends in #invite=KEY; put it in quotes."
            )
        return self._ask("/seats", Claim(self._invite, seat, name, bot), Claimed).token

    def _ask(self, route: str, body: object, answer: type[T]) -> T:
        data = None if body is None else msgspec.json.encode(body)
        try:
            request = Request(self._url + route, data, {"Content-Type": "application/json"})
            try:
                with urlopen(request, timeout=ANSWER_SECONDS) as response:
                    return msgspec.json.decode(response.read(), type=answer)
            except HTTPError as refusal:
                problem = msgspec.json.decode(refusal.read(), type=Problem)
        except msgspec.MsgspecError:
            raise Invalid(f"{self._site} doesn't answer as a Tumbledown server would.") from None
        except (OSError, ValueError, HTTPException) as error:
            raise Invalid(f"Can't reach {self._site}: {getattr(error, 'reason', error)}") from None
        raise Invalid(problem.error)
