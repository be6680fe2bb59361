"""Made `version-2.sqlite3`, by saving a few of the released tables again through a store of version 2.

That file stands for what version 2 wrote, so it is never made again. A later version gets a file of its own.
"""

import asyncio
import json
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from tumbledown.core.messages import message
from tumbledown.core.record import End
from tumbledown.server.store.compiled import VERSION
from tumbledown.server.store.shop import shop_change
from tumbledown.server.store.store import Store
from tumbledown.server.store.values import NewStep, SavedChatLine

RELEASED = Path(__file__).parents[2] / "released" / "07c6239" / "server"


async def save_again(old, new, table):
    await new.save_seating(table, await old.load_seating(table))
    if steps := await old.load_steps(table):
        *earlier, last = steps.header, *steps.moves
        for entry in earlier:
            await new.add_step(table, NewStep(entry))
        lines = (await old.load_record(table)).splitlines()
        end = msgspec.json.decode(lines[-1], type=End) if await old.is_over(table) else None
        await new.add_step(table, NewStep(last, end, steps.deadline, table in await old.unattended_tables()))
    state, viewers = await old.load_shop(table, 100)
    if state:
        viewers.changed = {viewer.key for viewer in viewers}
        await new.save_shop(shop_change(table, state, viewers))


async def fill(old, new):
    tables = json.loads((RELEASED / "tables.json").read_bytes())
    for name in ("waiting", "resigned", "clock", "sealed", "audience"):
        await save_again(old, new, tables[name]["id"])
    await new.save_uptime(await old.load_uptime())
    red = message("match-side-red")
    for channel, line in [
        (0, SavedChatLine(number=1, key="k", name="Red", seat=0, team=True, text="Psst", name_data=red)),
        (-1, SavedChatLine(number=1, name="Bo 大砲", seat=None, team=False, text="Hello")),
    ]:
        await new.add_chat_line(tables["sealed"]["id"], channel, line, keep=9)


if __name__ == "__main__":
    assert VERSION == 2
    with TemporaryDirectory() as temporary:
        before, after = shutil.copytree(RELEASED / "data", Path(temporary, "old")), Path(temporary, "new")
        with closing(Store(before)) as old, closing(Store(after)) as new:
            asyncio.run(fill(old, new))
        shutil.copy(after / "tumbledown.sqlite3", Path(__file__).with_name("version-2.sqlite3"))
