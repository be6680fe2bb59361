"""Made `backup-1.zip` from the released tables, with one of them deleted and two lab jobs added.

It stands for what backup version 1 and database version 3 wrote, so it is never made again.
"""

import asyncio
import json
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tumbledown.server.jobs.states import waiting
from tumbledown.server.protocol.jobs import LabJob
from tumbledown.server.store.backup import archive
from tumbledown.server.store.backup.site import back_up
from tumbledown.server.store.compiled import VERSION
from tumbledown.server.store.store import Store

RELEASED = Path(__file__).parents[2] / "released" / "07c6239" / "server"
REQUEST = {"game": "topple-towers", "players": ["builder", "builder"], "games": 4, "seed": 5}


async def add_to(store):
    offered = json.loads((RELEASED / "tables.json").read_bytes())["rematch-offered"]["id"]
    await store.deletions.delete((await store.load_seating(offered)).rematch)
    for name in ("done", "waiting"):
        hold, state = store.jobs.hold(name), waiting(name)
        await hold.add("playtest", None, state)
        await hold.save_request(json.dumps(REQUEST).encode(), state)
        if name == "done":
            await hold.end(LabJob(name, "done"), {"games.csv": b"game,winner\r\n"}, state)
        await hold.release(state)


if __name__ == "__main__":
    assert (archive.VERSION, VERSION) == (1, 3)
    with TemporaryDirectory() as temporary:
        data = shutil.copytree(RELEASED / "data", Path(temporary, "data"))
        with closing(Store(data)) as store:
            asyncio.run(add_to(store))
        back_up(data, Path(__file__).with_name("backup-1.zip"), overwrite=False)
