"""Topple Towers, by Brett Cutler: roll to build your towers, or flick a die at the other row."""

from pathlib import Path

from tumbledown.core.catalogues import add_catalogues

add_catalogues(Path(__file__).parent / "words")
