"""What every HTTP route uses: bodies within their limits, and errors as JSON."""

import asyncio
import gzip
import logging
import re
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from typing import Any, Final, TypeAlias, TypeVar

import msgspec
from litestar import Request, Response
from litestar.exceptions import HTTPException
from litestar.types import ASGIApp, Receive, Scope, Send

from tumbledown.core.errors import Invalid, Refusal, TumbledownError
from tumbledown.core.messages import Text, english, message
from tumbledown.server.limits import Limits, address_key
from tumbledown.server.logs import logged_table
from tumbledown.server.protocol.frames import decode
from tumbledown.server.protocol.tables import Problem
from tumbledown.server.web.metrics import counted_refusal

T = TypeVar("T")
AnyRequest: TypeAlias = Request[Any, Any, Any]

UPLOAD_SECONDS: Final = 120
# By a refusal's name. Any other is a conflict, 409.
_STATUS: Final = {
    "malformed": 400,
    "no-key": 401,
    "banned": 403,
    "wrong-code": 403,
    "invitation": 403,
    "locked": 403,
    "no-table": 404,
    "no-job": 404,
    "no-player": 404,
    "no-device": 404,
    "no-seek": 404,
    "no-tournament": 404,
    "too-large": 413,
    "rate": 429,
    "full": 503,
    "fault": 503,
    "no-page": 503,
    "storage": 507,
}


def address_of(request: AnyRequest) -> str | None:
    return address_key(request.client.host) if request.client else None


def accepts(request: AnyRequest, encoding: str) -> bool:
    """Whether `Accept-Encoding` names it, and not with a weight of 0."""
    offered = request.headers.get("accept-encoding", "").lower().replace(" ", "").split(",")
    return any(re.fullmatch(rf"{encoding}(;q=.*[1-9].*)?", each[:20]) for each in offered)


def zipped_json(request: AnyRequest, value: object) -> Response[bytes]:
    """For the large answers that a page waits for. They hold no secret, which their length could betray."""
    body, headers = msgspec.json.encode(value), {"Vary": "Accept-Encoding"}
    if accepts(request, "gzip"):
        body, headers["Content-Encoding"] = gzip.compress(body, compresslevel=6), "gzip"
    return Response(body, media_type="application/json", headers=headers)


async def read_body(
    request: AnyRequest,
    most_bytes: int,
    deadline: asyncio.Timeout | None = None,
    on_size: Callable[[int], None] = lambda _: None,
) -> bytes:
    too_large = Refusal("too-large", message("web-large-body", most=most_bytes))
    if (request.content_length or 0) > most_bytes:
        raise too_large
    body = BytesIO()
    with suppress(TimeoutError):
        async with deadline or asyncio.timeout(UPLOAD_SECONDS):
            while (event := await request.receive())["type"] == "http.request":
                body.write(event["body"])
                if body.tell() > most_bytes:
                    break
                on_size(body.tell())
                if not event.get("more_body"):
                    return body.getvalue()
    with body:  # frees it now, where the error's traceback would keep it
        raise too_large if body.tell() > most_bytes else Invalid(message("web-body-cut-off"))


async def read_json(request: AnyRequest, kind: type[T], limits: Limits) -> T:
    return decode(await read_body(request, limits.request_bytes), msgspec.json.Decoder(kind))


def problem(text: Text, scope: Scope) -> Problem:
    wants_data = any(name == b"tumbledown-messages" for name, _ in scope["headers"])
    return Problem(english(text), text if wants_data else None)


def counted_status(error: TumbledownError) -> int:
    return _STATUS.get(counted_refusal(error).rule, 409)


def refusal_response(request: AnyRequest, error: TumbledownError) -> Response[Problem]:
    return Response(problem(error.text, request.scope), status_code=counted_status(error))


def http_error_response(request: AnyRequest, error: HTTPException) -> Response[Problem]:
    return Response(Problem(error.detail), status_code=error.status_code, headers=error.headers)


def naming_the_table(app: ASGIApp) -> ASGIApp:
    """Middleware by which the log names the table of a request or a socket."""

    async def named(scope: Scope, receive: Receive, send: Send) -> None:
        logged_table.set(scope["path_params"].get("table_id", ""))
        await app(scope, receive, send)

    return named


async def log_failure(error: Exception, scope: Scope) -> None:
    if not isinstance(error, TumbledownError | HTTPException):
        logging.getLogger(__name__).error("A request for %r failed.", scope["path"], exc_info=error)
