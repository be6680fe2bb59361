"""Records on their way in. They share one allowance of memory, and hold no place while they arrive."""

import asyncio
from functools import partial

from tumbledown.server.limits import Limits
from tumbledown.server.web.http import UPLOAD_SECONDS, AnyRequest, read_body


class Uploads:
    """When the memory is used up, the upload that has been silent for longest is dropped."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        # The bytes so far of each, with the latest to be heard from last.
        self._sizes: dict[asyncio.Timeout, int] = {}

    async def read(self, request: AnyRequest) -> bytes:
        timeout = asyncio.timeout(UPLOAD_SECONDS)
        try:
            return await read_body(request, self._limits.upload_bytes, timeout, partial(self._grow, timeout))
        finally:
            self._sizes.pop(timeout, None)

    def _grow(self, upload: asyncio.Timeout, size: int) -> None:
        self._sizes.pop(upload, None)
        self._sizes[upload] = size
        most = max(self._limits.all_uploads_bytes, self._limits.upload_bytes)
        while sum(self._sizes.values()) > most:
            del self._sizes[silent := next(iter(self._sizes))]
            if not silent.expired():
                silent.reschedule(0)
