"""The page's HTML in its reader's language, so that the browser asks at once for the right catalogues."""

import html
import json
import re
from functools import lru_cache
from typing import Final

from litestar import Response

from tumbledown.core.catalogues import ENGLISH
from tumbledown.core.languages import best_language, language_names, worded
from tumbledown.core.messages import Message
from tumbledown.server.web.http import AnyRequest

# The page's menu sets it.
_COOKIE: Final = "tumbledown-language"
_COOKIE_SECONDS: Final = 400 * 24 * 3600
_RANGE: Final = re.compile(r"([a-z0-9-]+)(?:;q=([01](?:\.\d*)?))?")


def document(request: AnyRequest, template: bytes) -> Response[bytes]:
    chosen, path = request.cookies.get(_COOKIE, ""), request.scope["path"].rstrip("/")
    if path == "/lab":
        language = ENGLISH
    elif path.endswith("/overlay"):
        language = best_language([request.query_params.get("language", "")])
    else:
        language = best_language([chosen, *_accepted(request.headers.get("accept-language", ""))])
    headers = {"Vary": "Accept-Language, Cookie"}
    response = Response(_filled(template, language), media_type="text/html", headers=headers)
    if chosen in language_names():
        # Safari forgets a cookie after a week if only a script has set it.
        response.set_cookie(_COOKIE, chosen, max_age=_COOKIE_SECONDS)
    return response


def _accepted(header: str) -> list[str]:
    """The tags in `Accept-Language`, the most wanted first."""
    ranges = (_RANGE.fullmatch(each) for each in header[:500].lower().replace(" ", "").split(","))
    weighed = [(each[1], float(each[2] or 1)) for each in ranges if each]
    return [tag for tag, weight in sorted(weighed, key=lambda each: -each[1]) if weight]


@lru_cache(maxsize=16)
def _filled(template: bytes, language: str) -> bytes:
    """`$language$`, `$languages$`, or a message's id between dollar signs."""
    given = {"language": language, "languages": json.dumps(language_names(), ensure_ascii=False)}

    def fill(name: re.Match[str]) -> str:
        return html.escape(given.get(name[1]) or worded(Message(name[1]), language))

    return re.sub(r"\$([a-z-]+)\$", fill, template.decode()).encode()
