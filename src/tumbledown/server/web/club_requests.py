"""What the club's routes read from a request: who is asking, and for which page."""

import re
from typing import Final

from tumbledown.core.errors import Invalid
from tumbledown.core.messages import message
from tumbledown.server.club.players import Caller, Players
from tumbledown.server.store.club.values import Player
from tumbledown.server.web.http import AnyRequest

MOST_PAGES: Final = 9999


async def caller_of(request: AnyRequest, players: Players) -> Caller:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return await players.caller(key.strip() if scheme.lower() == "bearer" else "")


async def player_of(request: AnyRequest, players: Players) -> Player:
    return (await caller_of(request, players)).player


async def changer_of(request: AnyRequest, players: Players) -> Caller:
    """For a request that counts against the player's changes a minute."""
    caller = await caller_of(request, players)
    players.count_change(caller.player)
    return caller


async def any_caller_of(request: AnyRequest, players: Players) -> Caller | None:
    """For a route that needs no key. A proxy in front may use another scheme for itself."""
    has_key = request.headers.get("authorization", "").lower().startswith("bearer ")
    return await caller_of(request, players) if has_key else None


async def reader_of(request: AnyRequest, players: Players) -> Player | None:
    return caller.player if (caller := await any_caller_of(request, players)) else None


def page_of(request: AnyRequest) -> int:
    typed = request.query_params.get("page", "1")
    if not re.fullmatch(r"[0-9]{1,9}", typed) or not 1 <= int(typed) <= MOST_PAGES:
        raise Invalid(message("club-bad-page", most=str(MOST_PAGES)))
    return int(typed)
