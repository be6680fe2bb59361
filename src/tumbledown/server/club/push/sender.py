"""Encrypts, signs and posts pushes. Importing this takes half a second and 25 MB."""

import ssl
import time
from contextlib import suppress
from functools import lru_cache
from typing import Final
from urllib.parse import urlsplit

import aiohttp
import certifi
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode
from pywebpush import WebPusher
from yarl import URL

from tumbledown.server.protocol.push import Subscription
from tumbledown.server.store.club.pushes import SiteKey

_HOUR: Final = 3600
_TLS: Final = ssl.create_default_context(cafile=certifi.where())
# A service that stalls holds only its own connections.
_CONNECTIONS_A_SERVICE: Final = 20


def new_site_key() -> SiteKey:
    key = ec.generate_private_key(ec.SECP256R1())
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return SiteKey(b64urlencode(public), b64urlencode(key.private_numbers().private_value.to_bytes(32)))


def has_sound_keys(subscription: Subscription) -> bool:
    with suppress(ValueError):
        return bool(_encrypted(subscription, b"trial"))
    return False


def _encrypted(subscription: Subscription, content: bytes) -> bytes:
    keys = {"p256dh": subscription.keys.p256dh, "auth": subscription.keys.auth}
    return bytes(WebPusher({"endpoint": subscription.endpoint, "keys": keys}).encode(content)["body"])


@lru_cache(maxsize=64)
def _signature(key: SiteKey, site: str, service: str, hour: int) -> dict[str, str]:
    """Apple asks for no more than a new one an hour."""
    signer = Vapid.from_raw(key.private.encode())
    signer.conf["no-strict"] = True  # or it would refuse a site whose name has no dot
    claims = {"sub": f"https://{urlsplit(site).hostname}", "aud": service, "exp": (hour + 12) * _HOUR}
    return dict(signer.sign(claims))


class Sender:
    """It posts by itself, since pywebpush would follow a redirect. `seconds` includes any wait in line."""

    def __init__(self, key: SiteKey, site: str, seconds: float) -> None:
        self._key = key
        self._site = site
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=_TLS, limit_per_host=_CONNECTIONS_A_SERVICE),
            timeout=aiohttp.ClientTimeout(total=seconds),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def post(
        self, service: str, subscription: Subscription, content: bytes, lifetime: int
    ) -> int | None:
        """The service's status, or None if it gave none. It keeps the push for `lifetime` seconds."""
        headers = _signature(self._key, self._site, service, int(time.time() // _HOUR))
        try:
            async with self._session.post(
                URL(subscription.endpoint, encoded=True),  # or its escapes would be rewritten
                data=_encrypted(subscription, content),
                headers=headers | {"Content-Encoding": "aes128gcm", "TTL": str(lifetime), "Urgency": "high"},
                allow_redirects=False,
            ) as answer:
                return answer.status
        except (aiohttp.ClientError, TimeoutError):
            return None

    async def close(self) -> None:
        await self._session.close()
