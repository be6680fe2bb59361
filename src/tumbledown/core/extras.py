"""Says how to install an optional part that is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from tumbledown.core.errors import TumbledownError


class MissingExtra(TumbledownError, ImportError):
    pass


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Put this round the imports that an extra supplies."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"This needs '{error.name}', from the extra '{extra}'. "
            f'In a clone of Tumbledown, install it with: pip install ".[{extra}]"'
        ) from None
