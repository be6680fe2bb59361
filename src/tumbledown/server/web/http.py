"""What every HTTP route uses: the hall, bodies within their limits, and errors as JSON."""

import asyncio
import logging
from contextlib import suppress
from typing import Any, Final, TypeAlias, TypeVar

import msgspec
from litestar import Request, Response
from litestar.exceptions import HTTPException
from litestar.types import Scope

from tumbledown.core.errors import Illegal, TumbledownError
from tumbledown.server.limits import address_key
from tumbledown.server.protocol.tables import Problem
from tumbledown.server.refusals import http_status, refusal
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.web.sockets import decode

UPLOAD_SECONDS: Final = 120
T = TypeVar("T")
AnyRequest: TypeAlias = Request[Any, Any, Any]


def hall_of(request: AnyRequest) -> TableRegistry:
    hall: TableRegistry = request.app.state.hall
    return hall


def address_of(request: AnyRequest) -> str | None:
    return address_key(request.client.host) if request.client else None


async def read_body(request: AnyRequest, most_bytes: int) -> bytes:
    too_large = Illegal("too-large", f"That is larger than the limit of {most_bytes:,} bytes.")
    if (request.content_length or 0) > most_bytes:
        raise too_large
    body = bytearray()
    with suppress(TimeoutError):
        async with asyncio.timeout(UPLOAD_SECONDS):
            while (event := await request.receive())["type"] == "http.request":
                body += event["body"]
                if len(body) > most_bytes:
                    raise too_large
                if not event.get("more_body"):
                    return bytes(body)
    raise Illegal("malformed", "The request was cut off.")


async def read_json(request: AnyRequest, kind: type[T]) -> T:
    body = await read_body(request, hall_of(request).services.limits.request_bytes)
    return decode(body, msgspec.json.Decoder(kind))


def refusal_response(request: AnyRequest, error: TumbledownError) -> Response[Problem]:
    refused = refusal(error)
    data = refused.message_data if "tumbledown-messages" in request.headers else None
    return Response(Problem(refused.message, data), status_code=http_status(refused))


def http_error_response(request: AnyRequest, error: HTTPException) -> Response[Problem]:
    return Response(Problem(error.detail), status_code=error.status_code, headers=error.headers)


async def log_failure(error: Exception, scope: Scope) -> None:
    if not isinstance(error, TumbledownError | HTTPException):
        logging.getLogger(__name__).error("A request for %r failed.", scope["path"], exc_info=error)
