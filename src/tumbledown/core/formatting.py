"""Puts a message into English. The page does the same in `web/src/shell/kit/say.ts`.

Most messages are only words and arguments, which `str.format_map` fills in several times faster than
Fluent's runtime, and without its 7 MB. `fluent_bundles` words the rest.
"""

from functools import lru_cache
from typing import Any

from tumbledown.core.fluent_templates import plain_argument, template_of


def format_english(message_id: str, args: dict[str, Any]) -> str:
    """`args` holds no message. A missing id or argument is a fault in the code, and raises `LookupError`."""
    if (template := template_of(message_id)) is not None:
        return template.format_map({name: plain_argument(value) for name, value in args.items()})
    return _format_with_bundle(message_id, **args)


@lru_cache(maxsize=2048)
def _format_with_bundle(message_id: str, /, **args: Any) -> str:
    from tumbledown.core.fluent_bundles import format_with_bundle

    return format_with_bundle(message_id, args)
