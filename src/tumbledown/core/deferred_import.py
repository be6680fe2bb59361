"""Saves the memory of a module that a library imports, but that our use of it never needs."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
from typing import Any


@contextmanager
def deferring_import(name: str) -> Iterator[None]:
    """Inside this, `import NAME` gives a placeholder, which imports the real module if it is ever used."""

    def withdraw() -> None:
        if sys.modules.get(name) is placeholder:
            del sys.modules[name]

    def real_attribute(attribute: str) -> Any:
        withdraw()
        return getattr(import_module(name), attribute)

    placeholder = ModuleType(name)
    vars(placeholder)["__getattr__"] = real_attribute
    sys.modules.setdefault(name, placeholder)
    try:
        yield
    finally:
        withdraw()
