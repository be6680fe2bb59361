"""The server's limits. Each is set above real use, and `serve --limit` changes it."""

import re
import time
from collections.abc import Sequence
from ipaddress import ip_address, ip_network
from itertools import islice
from typing import Annotated, Final

import msgspec
from msgspec import Meta

from tumbledown.core.errors import Invalid, quoted, unknown
from tumbledown.core.house_rules import rule_name

HIGHEST: Final = 2**31
DAY: Final = 24 * 3600


def _limit(description: str) -> Meta:
    return Meta(ge=1, le=HIGHEST, description=description)


class Limits(msgspec.Struct, frozen=True):
    message_bytes: Annotated[int, _limit("One WebSocket frame from a client")] = 16 * 1024
    request_bytes: Annotated[int, _limit("An HTTP body, other than a record")] = 256 * 1024
    upload_bytes: Annotated[int, _limit("An uploaded record")] = 32 * 1024 * 1024
    all_uploads_bytes: Annotated[int, _limit("All the records that are arriving at once")] = 128 * 1024 * 1024
    messages_a_second: Annotated[
        int, _limit("Frames on a connection, accepted moves aside; ten times as many in a burst")
    ] = 20
    chat_lines_a_minute: Annotated[int, _limit("Chat lines from a seat, or from an address's spectators")] = (
        60
    )
    tables: Annotated[int, _limit("Tables in memory at once")] = 5000
    bot_tables: Annotated[int, _limit("Live tables with no person at them")] = 100
    tables_an_hour: Annotated[int, _limit("New tables from one address")] = 300
    connections: Annotated[int, _limit("WebSockets in all")] = 10_000
    connections_an_address: Annotated[int, _limit("WebSockets from one address")] = 200
    spectators: Annotated[int, _limit("Spectators at one table")] = 2000
    viewers: Annotated[int, _limit("Viewers with a purse at one table")] = 20_000
    viewers_an_address: Annotated[int, _limit("Viewers spending at one table from one address")] = 8
    audience_connections: Annotated[int, _limit("WebSockets at one table's shop")] = 6000
    twitch_channels: Annotated[int, _limit("Twitch channels read at once")] = 20
    replays: Annotated[int, _limit("Replays being prepared at once")] = 4
    map_bytes: Annotated[int, _limit("A map that is uploaded or drawn")] = 64 * 1024
    maps: Annotated[int, _limit("Maps being checked at once")] = 16
    maps_a_minute: Annotated[int, _limit("Maps checked for one address")] = 300
    map_seconds: Annotated[int, _limit("One try at checking a map")] = 10
    physics_seconds: Annotated[int, _limit("One try at a flick's or a shot's physics")] = 10
    bot_seconds: Annotated[int, _limit("One try at a bot's move or a hint")] = 60
    replay_seconds: Annotated[int, _limit("One try at preparing a replay")] = 120
    prepare_seconds: Annotated[int, _limit("A bot's preparation for one set of house rules")] = 3600
    lab_jobs: Annotated[int, _limit("Playtests and reviews, running or waiting")] = 12
    lab_jobs_an_address: Annotated[int, _limit("Playtests and reviews from one address")] = 4
    lab_results: Annotated[int, _limit("Ended playtests and reviews that are kept, the latest first")] = 200
    lab_games: Annotated[int, _limit("Games in a playtest from the page")] = 20_000
    lab_seconds: Annotated[int, _limit("One playtest or review")] = 300
    lab_unwatched_seconds: Annotated[
        int, _limit("A playtest's or review's life after the last request about it")
    ] = 90
    backlog_bytes: Annotated[int, _limit("Unsent frames before a slow client is dropped")] = 4 * 1024 * 1024
    stall_seconds: Annotated[
        int, _limit("Silence after a ping, or a blocked write, before a client is dropped")
    ] = 10
    away_seconds: Annotated[int, _limit("A player's absence before a bot may be given the seat")] = 10
    pause_seconds: Annotated[int, _limit("A pause, after which the clock starts again by itself")] = 900
    abandoned_seconds: Annotated[
        int, _limit("Timeouts in a row, at least ten and this long in all, that end an empty table's match")
    ] = 240
    idle_seconds: Annotated[int, _limit("Time with nobody connected before a table leaves memory")] = 60
    unstarted_days: Annotated[int, _limit("A table that never starts, before it is deleted")] = 30
    players: Annotated[int, _limit("Profiles in all")] = 200_000
    players_an_hour: Annotated[int, _limit("New profiles from one address")] = 100
    devices: Annotated[int, _limit("Devices of one player")] = 20
    code_seconds: Annotated[int, _limit("The life of a code that adds a device")] = 300
    guesses_a_minute: Annotated[
        int, _limit("Wrong codes, recovery keys and invitations from one address")
    ] = 10
    profile_changes_a_minute: Annotated[int, _limit("Changes to one profile, such as codes and blocks")] = 120
    exports_a_minute: Annotated[int, _limit("Exports of one profile")] = 3
    blocks: Annotated[int, _limit("Players whom one player blocks")] = 500
    seeks: Annotated[int, _limit("Open seeks and challenges for live games, and as many for slow ones")] = (
        5000
    )
    seeks_an_hour: Annotated[int, _limit("New seeks and challenges from one address")] = 1000
    seek_seconds: Annotated[int, _limit("A live seek's life after its player's last request")] = 45
    slow_games: Annotated[int, _limit("One player's slow games, with their seeks for more")] = 30
    bot_offer_seconds: Annotated[int, _limit("A seek's wait before it offers a bot")] = 20
    arrival_seconds: Annotated[int, _limit("Time to come to a table that the club has arranged")] = 60
    push_seconds: Annotated[int, _limit("A push's wait for its service")] = 30
    challenge_push_seconds: Annotated[
        int, _limit("The least time between a player's pushes of challenges")
    ] = 300
    tournaments: Annotated[int, _limit("Tournaments that aren't over")] = 5000
    tournaments_a_host: Annotated[int, _limit("One host's tournaments that aren't over")] = 5
    tournaments_an_hour: Annotated[int, _limit("New tournaments from one address")] = 20
    tournament_bot_tables: Annotated[int, _limit("Tournaments' unwatched matches between bots, at once")] = 8


def parse_limits(settings: Sequence[str]) -> Limits:
    values = {}
    for setting in settings:
        typed, _, value = setting.partition("=")
        if (name := rule_name(typed)) not in Limits.__struct_fields__:
            raise unknown("limit", typed, Limits.__struct_fields__)
        digits = re.sub(r",(?=[0-9]{3}\b)", "", value.strip())  # the docs write 5,000
        if not re.fullmatch(r"[0-9]{1,10}", digits) or not 1 <= int(digits) <= HIGHEST:
            raise Invalid(
                f"The limit '{name}' must be a whole number from 1 to {HIGHEST:,}, not {quoted(value)}."
            )
        values[name] = int(digits)
    return Limits(**values)


class Allowance:
    """A token bucket: `burst` at once, refilled at `a_second`."""

    def __init__(self, burst: float, a_second: float) -> None:
        self._burst = burst
        self._a_second = a_second
        self._left = burst
        self._at = time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._a_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True

    @property
    def is_full(self) -> bool:
        return self._left + (time.monotonic() - self._at) * self._a_second >= self._burst

    def give_back(self) -> None:
        self._left += 1


class Allowances:
    """An allowance for each key. It forgets those that have refilled, and past a limit the least recent."""

    MOST_KEYS = 10_000

    def __init__(self, count: int, seconds: float) -> None:
        self._count = count
        self._seconds = seconds
        self._each: dict[object, Allowance] = {}

    def take(self, key: object) -> bool:
        allowance = self._each.pop(key, None) or Allowance(self._count, self._count / self._seconds)
        for oldest in list(islice(self._each, 2)):
            if self._each[oldest].is_full or len(self._each) >= self.MOST_KEYS:
                del self._each[oldest]
        self._each[key] = allowance
        return allowance.take()

    def give_back(self, key: object) -> None:
        if allowance := self._each.get(key):
            allowance.give_back()


def address_key(host: str) -> str | None:
    """What limits for each address count by, or None for this machine, which they spare."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback:
        return None
    # One household has a whole /64.
    return str(address if address.version == 4 else ip_network((int(address), 64), strict=False))
