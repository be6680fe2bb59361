"""How Throwdown's kernels are compiled and cached.

Kernels allocate nothing and use no fast-math, so they compile quickly, run in threads, and give the same
bits whether they were compiled just now or loaded from disk.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from filelock import FileLock
from numba.core.caching import FunctionCache
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])

# In a kernel, the place of the lowest bit that is set.
lowest_bit: Any = trailing_zeros
# Numba compiles a function again for each width of integer that it is given, so widen narrow ones first.
wide: Any = np.int64

_njit: Any = numba.njit
_intrinsic: Any = intrinsic
_Cache: Any = FunctionCache
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SOURCES = (
    *("solver/compiled", "solver/exchange", "solver/hands", "solver/matrix", "solver/sweep"),
    *("batch/duels", "batch/exchange", "batch/observing", "batch/responding", "batch/rounds", "encoding"),
)
_DIGEST = hashlib.sha256(
    b"".join((Path(__file__).parents[1] / f"{name}.py").read_bytes() for name in _SOURCES)
).hexdigest()


class _KernelCache(_Cache):  # type: ignore[misc]
    """Numba's own cache misses a change in another file, and fails on a damaged file or a full disk."""

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        return super()._index_key(signature, codegen), _DIGEST

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        # Two processes that save at once could give two signatures the same file.
        with suppress(OSError), FileLock(Path(self.cache_path, "kernels.lock")):
            super().save_overload(signature, compiled)


def kernel(function: F) -> F:
    """Compile a function that Python calls, on its first call."""
    compiled = _njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # no folder can be written
        compiled._cache = _KernelCache(function)
    return cast(F, compiled)


def _count_bits(_: Any, bits: Any) -> Any:
    return bits(bits), lambda _context, builder, _signature, arguments: builder.ctpop(arguments[0])


# In a kernel, how many bits are set.
count_bits: Any = _intrinsic(_count_bits)


def inner(function: F) -> F:
    """Compile a function that only kernels may call."""
    return cast(F, _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))
