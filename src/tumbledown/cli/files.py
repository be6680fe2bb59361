"""The files that a command writes."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from tumbledown.core.errors import Invalid


def check_outputs(outputs: Mapping[str, Path | None], rules_files: list[Path] | None) -> None:
    """Refuse a path before the work whose result would go there, and leave any file as it is."""
    taken = {os.path.realpath(path): "--rules" for path in rules_files or []}
    for option, path in outputs.items():
        if path is None:
            continue
        if (other := taken.setdefault(real := os.path.realpath(path), option)) != option:
            raise Invalid(f"{other} and {option} must each name a different file.")
        with _explained(path):
            existed = path.exists()
            path.open("ab").close()
            if not existed:
                Path(real).unlink()


@contextmanager
def writing(path: Path) -> Iterator[IO[str]]:
    with _explained(path), path.open("w", encoding="utf-8", newline="") as file:
        yield file


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Invalid(f"Can't write {path}: {error.strerror}.") from None
