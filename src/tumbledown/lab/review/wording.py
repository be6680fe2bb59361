"""A review gives each text twice: as one line of English, and as data for the page to word."""

from tumbledown.core.messages import Text, english
from tumbledown.core.text import plain


def both_forms(text: Text) -> tuple[str, Text]:
    """A game with no catalogue gives any string, so that is made one printable line."""
    line = plain(english(text))
    return line, line if isinstance(text, str) else text
