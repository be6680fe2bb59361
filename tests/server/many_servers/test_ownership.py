"""Two servers' ownership in one process, for races that real servers can't be timed to hit."""

import asyncio
from contextlib import ExitStack, closing

import psycopg
import pytest

from tests.support.database import execute
from tumbledown.core.errors import Refusal
from tumbledown.server.peers import Peer
from tumbledown.server.seating import Seat, Seating
from tumbledown.server.store.owners import OwnerStore
from tumbledown.server.store.place import open_place
from tumbledown.server.store.writer import Unconfirmed
from tumbledown.server.tables import shared_ownership
from tumbledown.server.tables.ownership import OwnedElsewhere
from tumbledown.server.tables.shared_ownership import SharedOwnership

SEATING = Seating("pig", {}, (Seat(), Seat()), "series", "invite")


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def race(url):
    """Runs `race(first, second)`. Each keeps what it has lost in `lost`."""

    async def run(race):
        with ExitStack() as databases:
            both = []
            for number in (1, 2):
                database = databases.enter_context(closing(open_place(url)))
                both.append(
                    SharedOwnership(OwnerStore(database, Peer(number, "127.0.0.1", number, "secret")))
                )
                both[-1].lost = []
                both[-1].on_loss = both[-1].lost.append
                await both[-1].take_lease()
            await race(*both)

    return lambda race: asyncio.run(run(race))


def end_session(url, server):
    """As PostgreSQL does to a server that has fallen silent."""
    holder = "SELECT pg_terminate_backend(pid, 60000) FROM pg_locks WHERE locktype = 'advisory' AND objid = ?"
    assert execute(url, holder, server) == [(True,)]


def test_of_two_that_claim_at_once_exactly_one_owns(race):
    async def claim(first, second):
        for series in map(str, range(30)):
            claims = [server.hold(series, "t") for server in (first, second, first, second)]
            outcomes = await asyncio.gather(*claims, return_exceptions=True)
            winner = int(isinstance(outcomes[0], OwnedElsewhere))
            assert outcomes[winner] is outcomes[winner + 2]
            assert [outcome.owner.id for outcome in outcomes[1 - winner :: 2]] == [winner + 1] * 2

    race(claim)


def test_a_stale_owners_write_is_refused_before_and_after_it_notices(race, url):
    async def write(first, second):
        taken, kept = await first.hold("taken", "t"), await first.hold("kept", "k")
        end_session(url, 1)
        await second.hold("taken", "t")
        with pytest.raises(Refusal, match="nothing changed"):
            await taken.store.save_seating("t", SEATING)
        await first.take_lease()
        assert first.lost == [taken]
        with pytest.raises(Refusal, match="moving"):
            await taken.store.save_seating("t", SEATING)
        await kept.store.save_seating("k", SEATING)
        assert execute(url, "SELECT id FROM tables") == [("k",)]

        end_session(url, 2)
        assert await first.hold("taken", "t") is not taken
        with pytest.raises(Refusal, match="moving"):  # what was in memory then is still out of date
            await taken.store.save_seating("t", SEATING)

    race(write)


def test_a_write_that_may_have_happened_loses_its_series_until_it_is_loaded_again(race, url):
    async def write(first, _):
        doubted, other = await first.hold("doubted", "t"), await first.hold("other", "o")
        await doubted.store.save_seating("t", SEATING)  # so that its statements are prepared
        assert list(await first.take_ownerless()) == ["t", "o"]
        with psycopg.connect(url) as blocker:
            blocker.execute("LOCK tables")
            writing = asyncio.create_task(doubted.store.save_seating("t", SEATING))
            while not execute(url, "SELECT 1 FROM pg_locks WHERE NOT granted"):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            end_session(url, 1)
            with pytest.raises(Unconfirmed):
                await writing
        assert (first.lost, other.has_ended) == ([doubted], False)
        await first.take_lease()
        assert list(await first.take_ownerless()) == ["t"]

    race(write)


def test_a_series_goes_on_from_its_last_owners_last_renewal(race, url):
    async def move(first, second):
        execute(url, "UPDATE uptime SET seconds = 1000")
        assert 1000 <= (await first.hold("series", "t")).uptime.now() < 1060
        [(offset,)] = execute(url, "SELECT uptime_offset FROM owners")
        await first._owners.renew_lease(500)
        assert await second.take_ownerless() == {}
        end_session(url, 1)
        [(table_id, holding)] = (await second.take_ownerless()).items()
        assert table_id == "t"
        assert 0 <= holding.uptime.now() - (500 + offset) < 60

    race(move)


def test_a_request_for_an_old_table_takes_over_its_live_rematch_too(race, url):
    async def move(first, second):
        await first.hold("series", "old")
        await first.note_rematch("series", "live")
        end_session(url, 1)
        holding = await second.hold("series", "old")
        assert await second.take_ownerless() == {"live": holding}

    race(move)


def test_only_a_series_that_nothing_uses_is_given_up(race, monkeypatch):
    async def release(first, second):
        used, unused = await first.hold("used", "t"), await first.hold("unused", "u")
        await first.take_ownerless()
        await first.keep_only({used}, has_clocks=False)
        assert not unused.has_ended  # a socket may be about to ask for it
        monkeypatch.setattr(shared_ownership, "_KEEP_SECONDS", 0)
        await first.keep_only({used}, has_clocks=False)
        assert unused.has_ended
        await second.hold("unused", "u")
        with pytest.raises(OwnedElsewhere):
            await second.hold("used", "t")

    race(release)
