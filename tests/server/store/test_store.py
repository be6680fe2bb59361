import asyncio
import time
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.server.store.samples import END, HEADER, SEATING, line, move, refusal, shop_state
from tests.support.database import execute, refusing
from tumbledown.audience.viewers import Viewers
from tumbledown.core.errors import Invalid
from tumbledown.core.messages import message
from tumbledown.core.record import Record, parse_record
from tumbledown.server.seating import Seat
from tumbledown.server.store.database import Conflict
from tumbledown.server.store.shop import shop_change
from tumbledown.server.store.store import Store
from tumbledown.server.store.values import NewStep, SavedSteps

run = asyncio.run


only_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def started(store):
    run(store.save_seating("t", SEATING, first_steps=[NewStep(HEADER)]))


def test_a_waiting_table_has_a_seating_and_no_steps(store):
    run(store.save_seating("t", SEATING))
    assert run(store.load_seating("t")) == SEATING
    assert (run(store.load_steps("t")), run(store.load_record("t")), run(store.is_over("t"))) == (
        None,
        b"",
        False,
    )


def test_a_seating_that_was_stored_with_a_joined_bot_loads(store, started, place):
    stored = b'{"game":"pig","rules":{},"seats":[{"token_hash":"a","remote_bot":"Mine"}],'
    stored += b'"host_hash":"h","invite":"i"}'
    execute(place, "UPDATE tables SET seating = ?", stored)
    assert run(store.load_seating("t")).seats == (Seat(token_hash="a", remote_bot="Mine"),)


def test_a_missing_table_is_refused(store):
    for call in (store.load_seating, store.is_over):
        assert refusal(call("t")) == ("no-table", "There is no such table on this server.")


def test_steps_make_a_record(store, started):
    run(store.add_step("t", NewStep(move(1), deadline=30.5)))
    assert run(store.load_steps("t")) == SavedSteps(HEADER, [move(1)], 30.5)
    assert not run(store.is_over("t"))
    run(store.add_step("t", NewStep(move(2), END)))
    assert run(store.load_steps("t")) == SavedSteps(HEADER, [move(1), move(2)], None)
    assert run(store.is_over("t"))
    assert parse_record(run(store.load_record("t")).decode()) == Record(HEADER, [move(1), move(2)], END)


def test_columns_follow_a_table_from_its_opening_to_its_result(store, place):
    def facts():
        return execute(place, "SELECT game, game_version, winner, ending, turns FROM tables")

    def seats():
        return execute(place, "SELECT seat, name, bot, person FROM seats ORDER BY seat")

    before = time.time()
    run(store.save_seating("t", SEATING.with_seat(0, Seat())))
    assert (facts(), seats()) == ([("pig", None, None, None, None)], [(0, "", None, 0), (1, "", "random", 0)])
    [(created, *later)] = execute(place, "SELECT created_at, started_at, ended_at FROM tables")
    assert later == [None, None]
    run(store.save_seating("t", SEATING, first_steps=[NewStep(HEADER)]))
    assert (facts(), seats()[0]) == ([("pig", 3, None, None, None)], (0, "Ada 大砲", None, 1))
    run(store.add_step("t", NewStep(move(1), END)))
    [times] = execute(place, "SELECT created_at, started_at, ended_at FROM tables")
    assert before <= created == times[0] <= times[1] <= times[2] <= time.time()

    run(store.save_seating("t", replace(SEATING, rematch="u")))
    assert (facts(), run(store.is_over("t"))) == ([("pig", 3, 1, "goal", 2)], True)
    assert execute(place, "SELECT created_at, started_at, ended_at FROM tables") == [times]


def test_a_table_is_unattended_if_its_last_step_is_and_it_isnt_over(store):
    run(store.save_seating("waiting", SEATING))
    for table in ("bots", "people", "over", "stand-in"):
        run(store.save_seating(table, SEATING, first_steps=[NewStep(HEADER, unattended=True)]))
    run(store.add_step("people", NewStep(move(1))))
    run(store.add_step("stand-in", NewStep(move(1))))
    run(store.add_step("over", NewStep(move(1), END, unattended=True)))
    assert run(store.unattended_tables()) == ["bots"]
    run(store.save_seating("stand-in", SEATING, unattended_step=1))
    assert sorted(run(store.unattended_tables())) == ["bots", "stand-in"]


@only_sqlite
def test_uptime_is_saved_alone_or_with_a_step_and_never_falls(store, started):
    assert run(store.load_uptime()) == 0
    run(store.add_step("t", NewStep(move(1), deadline=40, uptime=10.5)))
    run(store.save_uptime(9))
    assert run(store.load_uptime()) == 10.5
    run(store.save_uptime(11))
    assert run(store.load_uptime()) == 11


def test_chat_keeps_its_order_across_channels_and_the_last_lines_of_each(store):
    secret = line(1, "psst", team=True, key="k", name_data=message("match-side-red"))
    for channel, said in [(-1, line(1)), (-1, line(2)), (0, secret), (-1, line(3, seat=None))]:
        run(store.add_chat_line("t", channel, said, keep=2))
    run(store.add_chat_line("other", -1, line(9), keep=2))
    assert run(store.load_chat("t")) == [line(2), secret, line(3, seat=None)]
    assert run(store.load_chat("other")) == [line(9)]


def test_a_shop_is_saved_with_only_the_viewers_who_changed(store):
    state, viewers = run(store.load_shop("t", 50_000))
    assert (state, len(viewers)) == (None, 0)
    # More than SQLite takes as parameters of one statement.
    for key in ('"odd" \\ 大砲', *map(str, range(40_000))):
        viewers.admit(key, f"Viewer, {key}", 1)
    run(store.save_shop(shop_change("t", shop_state(1), viewers)))
    others = Viewers()
    others.admit("7", "Another table's", 1)
    run(store.save_shop(shop_change("other", shop_state(9), others)))

    viewers.charge(viewers.get("5"), 3)
    for key in ('"odd" \\ 大砲', "7"):
        viewers.drop(viewers.get(key))
    change = shop_change("t", shop_state(4), viewers)
    assert len(change.changed_viewers) < 200
    run(store.save_shop(change))
    state, loaded = run(store.load_shop("t", 50_000))
    assert (state, {v.key: v for v in loaded}) == (shop_state(4), {v.key: v for v in viewers})
    assert list(run(store.load_shop("other", 10))[1]) == list(others)


def test_a_shop_change_knows_whether_it_needs_writing():
    viewers = Viewers()
    viewers.admit("ann", "Ann", 1)
    saved = shop_change("t", shop_state(1), viewers)
    assert saved.adds_to(shop_change("t", shop_state(1)))
    assert not shop_change("t", shop_state(1), viewers).adds_to(saved)
    assert shop_change("t", shop_state(2), viewers).adds_to(saved)


@pytest.mark.parametrize("refused", ["steps", "shops"])
def test_a_purchase_and_its_payment_are_one_transaction(store, started, place, refused):
    payment = shop_change("t", shop_state(0))
    with refusing(place, refused):
        assert refusal(store.add_step("t", NewStep(move(1)), payment)) == (
            "storage",
            "The server couldn't save that, so nothing changed. Its disk may be full (full).",
        )
    assert (run(store.load_steps("t")).moves, run(store.load_shop("t", 9))[0]) == ([], None)
    run(store.add_step("t", NewStep(move(1)), payment))
    assert (run(store.load_steps("t")).moves, run(store.load_shop("t", 9))[0]) == ([move(1)], shop_state(0))


def test_a_rematchs_link_and_its_inherited_shop_are_one_transaction(store, started, place):
    linked, inherited = replace(SEATING, rematch="u"), shop_change("u", shop_state(0))
    with refusing(place, "shops"):
        assert refusal(store.save_seating("t", linked, shop=inherited))[0] == "storage"
    assert run(store.load_seating("t")) == SEATING
    run(store.save_seating("t", linked, shop=inherited))
    assert (run(store.load_seating("t")), run(store.load_shop("u", 9))[0]) == (linked, shop_state(0))


def test_a_seating_and_its_first_step_are_one_transaction(store, place):
    with refusing(place, "steps"):
        assert refusal(store.save_seating("t", SEATING, first_steps=[NewStep(HEADER)]))[0] == "storage"
    assert (refusal(store.load_seating("t"))[0], execute(place, "SELECT * FROM seats")) == ("no-table", [])


def test_writes_that_meet_share_a_commit_and_fail_alone(store, started, place):
    async def together(*steps):
        writes = [store.add_step("t", NewStep(move(step))) for step in steps]
        return [type(outcome) for outcome in await asyncio.gather(*writes, return_exceptions=True)]

    log = place / "tumbledown.sqlite3-wal" if isinstance(place, Path) else None
    before = log and log.stat().st_size
    assert run(together(1, 2, 3, 4)) == [type(None)] * 4
    if log:
        assert log.stat().st_size - before < 2 * 4096  # each commit appends a page
    else:
        assert execute(place, "SELECT count(DISTINCT xmin::text) FROM steps WHERE step > 0") == [(1,)]
    assert run(together(5, 4, 6)) == [type(None), Conflict, type(None)]
    assert run(store.load_steps("t")).moves == [move(step) for step in range(1, 7)]


@only_sqlite
def test_an_ordinary_step_is_one_statement(store, started):
    ran = []
    store._database._connection.set_trace_callback(ran.append)
    run(store.add_step("t", NewStep(move(1))))
    assert [statement.split(" (")[0] for statement in ran] == ["INSERT INTO steps"]


@pytest.mark.parametrize("stored", [b'{"secret', b"[]", b'{"name":"\xff","game":"\xff"}'])
def test_damaged_rows_are_refused_without_quoting_them(store, started, place, stored):
    run(store.add_chat_line("t", -1, line(1), keep=9))
    run(store.save_shop(shop_change("t", shop_state(0))))
    for table, column in {"tables": "seating", "steps": "lines", "chat": "line", "shops": "state"}.items():
        execute(place, f"UPDATE {table} SET {column} = ?", stored)
    unreadable = "stored in a form that this server can't read."
    assert refusal(store.load_seating("t")) == ("damaged", f"This table's seats were {unreadable}")
    assert refusal(store.load_chat("t")) == ("damaged", f"This table's chat was {unreadable}")
    assert refusal(store.load_shop("t", 9)) == ("damaged", f"This table's audience was {unreadable}")
    assert refusal(store.load_steps("t")) == ("damaged", "This table's record doesn't replay on this server.")


def test_a_shop_of_another_version_is_refused(store):
    run(store.save_shop(shop_change("t", replace(shop_state(0), version=3))))
    assert refusal(store.load_shop("t", 9))[0] == "damaged"


def test_a_failed_read_is_refused(store, place):
    execute(place, "DROP TABLE chat")
    cause = "no such table: chat" if isinstance(place, Path) else 'relation "chat" does not exist'
    assert refusal(store.load_chat("t")) == ("storage", f"The server can't read its tables: {cause}.")


def test_any_text_is_only_text(store):
    odd = "'); DROP TABLE chat; -- \\' %s $1 ?1 大砲"
    seating = SEATING.with_seat(0, Seat(odd, token_hash="a"))
    run(store.save_seating(odd, seating))
    run(store.add_chat_line(odd, -1, line(1, f"{odd}\0", key=f"{odd}\0"), keep=9))
    assert run(store.load_seating(odd)) == seating
    assert run(store.load_chat(odd)) == [line(1, f"{odd}\0", key=f"{odd}\ufffd")]
    assert refusal(store.load_seating("\0"))[0] == "no-table"


def test_a_folder_has_one_store_at_a_time(tmp_path):
    with closing(Store(tmp_path)) as first:
        run(first.save_seating("t", SEATING))
        with pytest.raises(Invalid, match="Another Tumbledown is using"):
            Store(tmp_path)
    with closing(Store(tmp_path)) as second:
        assert run(second.load_seating("t")) == SEATING
