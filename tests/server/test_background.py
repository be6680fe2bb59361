import asyncio
from contextlib import closing

from tumbledown.core.errors import Refusal
from tumbledown.server.background import BackgroundTasks, StoredWork
from tumbledown.server.store.store import Store


def test_a_new_database_has_no_work(tmp_path):
    with closing(Store(tmp_path)) as store:
        assert asyncio.run(store.kinds_of_work()) == set()


def test_a_chore_runs_only_when_its_kind_is_found_or_the_query_fails():
    async def chores_run(find_kinds):
        tasks, done = BackgroundTasks(), asyncio.Queue()
        work = StoredWork(tasks, find_kinds)
        for kind in ("seeks", "packing"):
            work.repeat(kind, lambda kind=kind: done.put(kind))
        await work.look()
        for _ in range(10):
            await asyncio.sleep(0)
        await tasks.cancel_all()
        return [done.get_nowait() for _ in range(done.qsize())]

    async def only_seeks():
        return {"seeks"}

    async def damaged():
        raise Refusal("damaged", "A page is unreadable.")

    assert asyncio.run(chores_run(only_seeks)) == ["seeks"]
    assert asyncio.run(chores_run(damaged)) == ["seeks", "packing"]
