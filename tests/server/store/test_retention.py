import asyncio
import shutil
from contextlib import closing

from msgspec.structs import replace

from tests.server.store.samples import END, HEADER, IDS, RELEASED, SEATING, line, move, refusal, shop_state
from tests.support.database import execute
from tumbledown.audience.viewers import Viewers
from tumbledown.core.record import Record, encode_record
from tumbledown.server.seating import Seat
from tumbledown.server.store import compiled, packing
from tumbledown.server.store.schema import metadata
from tumbledown.server.store.shop import shop_change
from tumbledown.server.store.store import Store
from tumbledown.server.store.values import NewStep, SavedSteps

run = asyncio.run
DAY = 24 * 3600


def play(store, table, steps, *, ended=False, seating=SEATING):
    first = [NewStep(HEADER), *(NewStep(move(step)) for step in range(1, steps))]
    last = NewStep(move(steps), END if ended else None, deadline=7.5, unattended=not ended)
    run(store.save_seating(table, seating, first_steps=[*first, last]))


def rows_of(place, table):
    names = {t.name: "table_id" for t in metadata.sorted_tables if "table_id" in t.c} | {"tables": "id"}
    return {n for n, key in names.items() if execute(place, f"SELECT 1 FROM {n} WHERE {key} = ?", table)}


def ids(place):
    return {table for (table,) in execute(place, "SELECT id FROM tables")}


def test_a_packed_match_loads_as_it_did_and_plays_on(store, place):
    play(store, "t", 5)
    run(store.pack_due_tables())
    assert "packed_steps" not in rows_of(place, "t")

    execute(place, "UPDATE tables SET pack_at = pack_at - ?", packing.UNFINISHED_SECONDS)
    run(store.pack_due_tables())
    assert execute(place, "SELECT step FROM steps") == [(5,)]
    assert run(store.load_steps("t")) == SavedSteps(HEADER, [*map(move, range(1, 6))], 7.5)
    assert run(store.unattended_tables()) == ["t"]

    run(store.add_step("t", NewStep(move(6), END)))
    run(store.pack_due_tables())
    assert execute(place, "SELECT step, pack_at FROM steps, tables") == [(6, None)]
    record = Record(HEADER, [*map(move, range(1, 7))], END)
    assert run(store.load_finished_record("t")) == encode_record(record)

    execute(place, "UPDATE packed_steps SET lines = ?", b"damage")
    assert refusal(store.load_steps("t"))[0] == "damaged"


def test_two_servers_that_pack_one_match_lose_no_step(store):
    async def both():
        database = store._database
        steps = await database.read(compiled.load_unpacked_steps(table="t"))
        for seen in (steps[:3], steps[:-1]):
            await database.write(packing._packing("t", seen))

    play(store, "t", 6)
    run(both())
    assert run(store.load_steps("t")).moves == [*map(move, range(1, 7))]


def test_a_deleted_table_leaves_no_row_and_a_late_write_does_not_bring_it_back(store, place):
    for table in ("t", "other"):
        play(store, table, 3, ended=True)
        run(store.add_chat_line(table, -1, line(1), keep=9))
        run(
            store.save_shop(replace(shop_change(table, shop_state(0), Viewers()), changed_viewers='{"k":{}}'))
        )
    run(store.pack_due_tables())
    run(store.deletions.delete("t"))
    everything = {"tables", "seats", "steps", "packed_steps", "chat", "shops", "viewers"}
    assert (rows_of(place, "t"), rows_of(place, "other")) == (set(), everything)

    run(store.save_seating("t", SEATING))
    assert refusal(store.load_seating("t"))[0] == refusal(store.deletions.delete("t"))[0] == "no-table"
    assert run(store.deletions.in_last(600)) == {"t"}
    run(store.deletions.drop_late_writes(600))
    assert rows_of(place, "t") == set()


def test_a_series_stays_linked_past_its_deleted_tables(store):
    def links(table):
        seating = run(store.load_seating(table))
        return seating.previous, seating.rematch

    series = [None, *"abcde", None]
    for previous, table, rematch in zip(series, series[1:], series[2:], strict=False):
        run(store.save_seating(table, replace(SEATING, previous=previous, rematch=rematch)))
    for table in "cbe":
        run(store.deletions.delete(table))
    assert (links("a"), links("d")) == ((None, "d"), ("a", None))


def test_a_players_token_goes_with_the_last_table_that_has_it(store, place):
    def tokens():
        kept = [execute(place, f"SELECT token_hash FROM {name}") for name in ("player_tokens", "new_names")]
        assert sorted(kept[0]) == sorted(kept[1])
        return {token for (token,) in kept[0]}

    series = [None, *"wxyz", None]
    for previous, table, rematch in zip(series, series[1:], series[2:], strict=False):
        seating = SEATING.with_seat(1, Seat(token_hash="leaver" if table in "wx" else "newcomer"))
        run(store.save_seating(table, replace(seating, previous=previous, rematch=rematch)))
    every = {"host", "a", "leaver", "newcomer", "elsewhere"}
    for token in every:
        execute(place, "INSERT INTO player_tokens VALUES (?, 'ada', NULL)", token)
        execute(place, "INSERT INTO new_names VALUES (?, 'Ada')", token)

    run(store.deletions.delete("x"))
    assert tokens() == every
    run(store.deletions.delete("w"))
    assert tokens() == every - {"leaver"}
    execute(place, "UPDATE tables SET kept_from = kept_from - ?", 2 * DAY)
    assert run(store.deletions.delete_old(DAY, finished=False)) == 2
    assert tokens() == {"elsewhere"}


def test_only_tables_past_their_age_are_deleted(store, place):
    for age in ("old", "new"):
        run(store.save_seating(f"{age} waiting", SEATING))
        play(store, f"{age} live", 1)
        play(store, f"{age} finished", 1, ended=True)
        execute(place, "UPDATE tables SET kept_from = kept_from - ?", 29 * DAY)
    run(store.save_seating("old waiting", replace(SEATING, locked=True)))
    every = ids(place)
    assert run(store.deletions.delete_old(30 * DAY, finished=False)) == 1
    assert every - ids(place) == {"old waiting"}
    assert run(store.deletions.delete_old(30 * DAY, finished=True)) == 1
    assert every - ids(place) == {"old waiting", "old finished"}


def test_the_age_of_an_old_table_counts_from_the_upgrade(tmp_path):
    data = shutil.copytree(RELEASED / "data", tmp_path / "data")
    with closing(Store(data)) as store:
        assert [run(store.deletions.delete_old(DAY, finished=over)) for over in (False, True)] == [0, 0]
        execute(data, "UPDATE tables SET kept_from = kept_from - ?", 2 * DAY)
        every, rematch = ids(data), run(store.load_seating(IDS["rematch-offered"])).rematch
        run(store.deletions.delete_old(DAY, finished=False))
        assert every - ids(data) == {IDS["waiting"], rematch}
        assert run(store.load_seating(IDS["rematch-offered"])).rematch is None
