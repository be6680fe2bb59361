"""The bodies of `/api/me/push`, and of a push."""

from typing import Annotated

from msgspec import Meta, Struct


class PushKeys(Struct, frozen=True):
    p256dh: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{87}=?\Z")]
    auth: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}(==)?\Z")]


class Subscription(Struct, frozen=True):
    """`POST /api/me/push` takes a browser's `PushSubscription`, one for a device. `DELETE` ends it."""

    endpoint: Annotated[str, Meta(max_length=2000)]
    keys: PushKeys
    language: Annotated[str, Meta(pattern=r"^[A-Za-z0-9-]{2,35}\Z")] = "en"


class PushState(Struct):
    """`GET /api/me/push`. A browser subscribes with the site's `public_key`. `endpoint` is this device's."""

    public_key: str
    endpoint: str | None


class Push(Struct):
    """What the service worker shows, and the page that a press opens. `language` is that of the words."""

    title: str
    body: str
    path: str
    language: str
