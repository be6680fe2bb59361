"""How solved tables and fitted weights are written in the cache folder."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO, Final, TypeAlias

import numpy as np

from tumbledown.core.cache import CacheFile
from tumbledown.core.folders import cache_folder
from tumbledown.games.throwdown.solver.hands import Array

# Raise it when a change to the rules, the layout or the fit would alter what is stored.
VERSION: Final = 1

ArrayFile: TypeAlias = CacheFile[dict[str, Array]]


def path_of(name: str) -> Path:
    return cache_folder() / f"throwdown-{VERSION}" / f"{name}.npz"


def array_file(name: str, shapes: Mapping[str, tuple[int, ...]]) -> ArrayFile:
    """A file with an array of each of these shapes."""

    def read(file: BinaryIO) -> dict[str, Array]:
        with np.load(file) as stored:  # the zip format checks each array's CRC
            arrays = {key: stored[key] for key in shapes}
            if stored["name"] != name or any(arrays[key].shape != shapes[key] for key in shapes):
                raise ValueError("The file holds other arrays.")
        return arrays

    def write(file: BinaryIO, arrays: Mapping[str, Any]) -> None:
        np.savez(file, name=name, **arrays)

    return CacheFile(path_of(name), read, write)
