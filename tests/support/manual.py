"""The manual's pages, and their fenced blocks."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
_FENCE = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def fenced(page, language):
    return [text for found, _, text in _FENCE.findall(page.read_text()) if found == language]


def saved_files(page):
    """Blocks that the reader is told to save. Their fence has the file's name after the language."""
    return {name: text for _, name, text in _FENCE.findall(page.read_text()) if name}


def prose(page):
    return _FENCE.sub("", page.read_text())


def blocks(language):
    """The parameters `page, text` for each block in this language."""
    return [
        pytest.param(page, text, id=f"{name_of(page)}-{number}")
        for page in PAGES
        for number, text in enumerate(fenced(page, language), 1)
    ]
