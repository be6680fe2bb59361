"""Workers on a Dask cluster."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import metadata, util
from typing import Any, Final
from urllib.parse import urlsplit
from urllib.request import url2pathname

from tumbledown.core.errors import Invalid, quoted
from tumbledown.lab.workers import Hire, Workers

CONNECT_SECONDS: Final = 5
WAIT_SECONDS: Final = 30
# Work is queued for at least this many, so that workers who join late find some.
FEWEST_SLOTS: Final = 8


def cluster_workers(address: str) -> Hire:
    """The workers of the Dask scheduler at `address`. If one dies, the scheduler has its games replayed."""
    if not util.find_spec("distributed"):
        raise Invalid(f"A cluster needs Dask. Install it with: {_install_command()}")
    if not address.strip():
        raise Invalid("The cluster's address is empty. It looks like tcp://HOST:8786.")
    return _connected(address.strip())


@contextmanager
def _connected(address: str) -> Iterator[Workers]:
    import distributed

    dask: Any = distributed  # it is only partly annotated
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # each fault gets one message, from us
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise Invalid(f"Can't reach a Dask scheduler at {quoted(address)}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WAIT_SECONDS)
        except TimeoutError:
            raise Invalid(f"The cluster has no workers. Start one with: dask worker {address}") from None
        yield Workers(client.get_executor(pure=False), max(FEWEST_SLOTS, sum(client.nthreads().values())))


def _install_command() -> str:
    """Tumbledown isn't on PyPI, so the extra is installed from wherever this copy came from."""
    import shlex
    import sys

    origin = json.loads(metadata.distribution("tumbledown").read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    source = url2pathname(url.path) if url.scheme == "file" else "PATH/TO/tumbledown"
    python = shlex.quote(sys.executable)
    pip = f"{python} -m pip install" if util.find_spec("pip") else f"uv pip install --python {python}"
    editable = " -e" if origin.get("dir_info", {}).get("editable") else ""
    return f"{pip}{editable} {shlex.quote(source + '[cluster]')}"
