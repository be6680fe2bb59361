"""Where a push may be posted. A subscription's endpoint is typed by a stranger."""

import re
from collections.abc import Iterable
from typing import Final

from tumbledown.core.errors import Invalid, quoted

# Those of Chrome and its relatives, Chromium, Firefox, Safari and Edge.
_KNOWN: Final = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)"
)
_ORIGIN: Final = r"https?://[a-z0-9.-]+(?::[0-9]{1,5})?"
# So plain that no two parsers can disagree about its host.
_ENDPOINT: Final = re.compile(rf"({_ORIGIN})/[\w.~%!$&'()*+,;=:/?-]*", re.ASCII)


class PushServices:
    """The known ones, and those that the host names."""

    def __init__(self, named: Iterable[str] = ()) -> None:
        self._named = set(map(_typed_origin, named))

    def origin_of(self, endpoint: str) -> str | None:
        """None unless it is one of these services'."""
        found = _ENDPOINT.fullmatch(endpoint)
        return found[1] if found and (found[1] in self._named or _KNOWN.fullmatch(found[1])) else None


def _typed_origin(typed: str) -> str:
    origin = typed.strip().lower().removesuffix("/")
    if not re.fullmatch(_ORIGIN, origin):
        raise Invalid(
            f"--push-service must be like https://push.example.org, with no path, not {quoted(typed)}."
        )
    return origin.removesuffix(":443" if origin.startswith("https") else ":80")
