"""How long a new server with empty caches takes over Throwdown's first hint, and its second.

Usage: python benchmarks/throwdown_first_hint.py
"""

import tempfile
import time
from pathlib import Path

from steady_load import cpu_seconds

from tests.support.client import Client
from tests.support.server import Server


def main(folder: Path) -> None:
    server = Server(
        folder, env={name: str(folder / name) for name in ("NUMBA_CACHE_DIR", "TUMBLEDOWN_CACHE")}
    )
    try:
        table = server.open_table("throwdown", ["human", "casual"])
        client = Client(server, table["id"], server.claim(table, 0))
        client.until(lambda: client.update and client.update["to_act"] == [0])
        for which in ("first", "second"):
            wall, cpu = time.perf_counter(), cpu_seconds(server)
            assert client.command("hint", seat=0)["type"] == "hint"
            spent = cpu_seconds(server) - cpu
            print(f"the {which} hint: {time.perf_counter() - wall:.2f} s, {spent:.2f} CPU-s")
        client.close()
    finally:
        server.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
