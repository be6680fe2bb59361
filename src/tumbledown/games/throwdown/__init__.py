"""Throwdown: a duel of dice, placed in secret and revealed together."""

from pathlib import Path

from tumbledown.core.catalogues import add_catalogues

add_catalogues(Path(__file__).parent / "words")
