"""Workers on a Dask cluster."""

import logging
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Final

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.extras import needing_extra
from tumbledown.lab.workers import Workers

CONNECT_SECONDS: Final = 5
WAIT_SECONDS: Final = 30
# Work is queued for at least this many, so that workers who join late find some.
FEWEST_SLOTS: Final = 8


def cluster_workers(address: str) -> AbstractContextManager[Workers]:
    """The workers of the Dask scheduler at `address`. If one dies, the scheduler has its games replayed."""
    with needing_extra("cluster"):
        import distributed  # noqa: F401
    if not address.strip():
        raise Invalid("The cluster's address is empty. It looks like tcp://HOST:8786.")
    return _connected(address.strip())


@contextmanager
def _connected(address: str) -> Iterator[Workers]:
    import distributed

    dask: Any = distributed  # it is only partly annotated
    # Dask logs a traceback for each task that an early stop abandons. A real fault gets one message, from us.
    for name in ("distributed", "distributed.client", "tornado.application", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        dask.comm.resolve_address(address)  # a client that is given a malformed one hangs on closing
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise Invalid(f"Can't reach a Dask scheduler at {quoted(address)}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WAIT_SECONDS)
        except TimeoutError:
            raise Invalid(f"The cluster has no workers. Start one with: dask worker {address}") from None
        yield Workers(client.get_executor(pure=False), max(FEWEST_SLOTS, sum(client.nthreads().values())))
