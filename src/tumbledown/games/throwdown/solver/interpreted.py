"""Runs a kernel's own source in Python. It gives the same bits, and for one position it beats compiling."""

from collections.abc import Callable
from types import FunctionType, SimpleNamespace
from typing import Any, TypeVar, cast

import numpy as np

from tumbledown.games.throwdown.solver.exchange import VECTOR_UNIT
from tumbledown.games.throwdown.solver.hands import Array

F = TypeVar("F", bound=Callable[..., Any])


def interpreted(kernel: F) -> F:
    """The kernel may call only the functions of its own module."""
    source = cast(Any, kernel).py_func
    names = source.__globals__ | {"wide": int, "lowest_bit": lambda bits: (bits & -bits).bit_length() - 1}
    for name, value in source.__globals__.items():
        if hasattr(value, "py_func"):
            names[name] = FunctionType(value.py_func.__code__, names)
    return cast(F, lambda *arguments: names[source.__name__](*map(_for_python, arguments)))


class _Products(dict[tuple[int, int], float]):
    """Fitted vectors, read as a table. NumPy takes their products far faster than a loop in Python."""

    ndim = 2

    def __init__(self, vectors: Array) -> None:
        self._vectors = vectors

    def __missing__(self, hands: tuple[int, int]) -> float:
        mine, theirs = (self._vectors[hand].astype(np.int32) for hand in hands)
        self[hands] = (float(mine[0] @ theirs[1]) - float(mine[1] @ theirs[0])) * VECTOR_UNIT * VECTOR_UNIT
        return self[hands]


def _for_python(argument: Any) -> Any:
    if not isinstance(argument, np.ndarray):
        return argument
    if fields := argument.dtype.names:
        # Python's own integers are quicker, and can't overflow. A matrix stays a view, to be written to.
        return [
            SimpleNamespace(
                **{name: one[name] if one[name].ndim == 2 else one[name].tolist() for name in fields}
            )
            for one in argument
        ]
    return _Products(argument) if argument.ndim == 3 else argument
