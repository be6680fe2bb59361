"""Brick Battles: two armies of toy figures, with artillery that really flies."""

from pathlib import Path

from tumbledown.core.catalogues import add_catalogues

add_catalogues(Path(__file__).parent / "words")
