"""QR codes for links."""

from functools import lru_cache


def uncached_qr_code(url: str, error_level: str) -> str:
    """As an image's data URL. A fixed mask saves trying all eight on the event loop."""
    import segno

    return segno.make(url, error=error_level, mask=2).svg_data_uri(light="white", border=3, omitsize=True)


qr_code = lru_cache(maxsize=128)(uncached_qr_code)
