"""The light wire, on which a large update goes as its compressed change from the last such update.

`web/src/shell/table/light.ts` reads it.
"""

import zlib
from typing import Any, Final, TypedDict

from msgspec import Raw, json

from tumbledown.server.protocol.tables import LIGHT, Update
from tumbledown.server.tables.changes import change_between

# A smaller frame costs less to send than to compress. All of Throwdown's are smaller, but for catching up.
LEAST_PACKED_BYTES: Final = 8000
_WINDOW_BYTES: Final = 1 << zlib.MAX_WBITS

_FIELDS: Final = dict.fromkeys(("type", *Update.__struct_fields__), Raw) | {"sights": list[dict[str, Raw]]}
# Reaches each view in one pass over the frame, and leaves it encoded.
_opening = json.Decoder(TypedDict("Opened", _FIELDS, total=False))  # type: ignore[operator]


class LightStream:
    """For connections that are all sent every frame that it makes. Its first needs no earlier one."""

    def __init__(self) -> None:
        self._last: Any = None
        self._window = b""

    def pack(self, frame: bytes) -> bytes:
        if len(frame) < LEAST_PACKED_BYTES:
            return frame
        update = _opening.decode(frame)
        change = json.encode(change_between(self._last, update))
        # A compressor that was kept would hold 260 kB for each table.
        compressor = zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=self._window)
        self._last, self._window = update, (self._window + change)[-_WINDOW_BYTES:]
        return bytes([LIGHT]) + compressor.compress(change) + compressor.flush()
