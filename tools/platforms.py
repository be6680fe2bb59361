"""The machines and Pythons for which no dependency needs a compiler. Standard library only."""

import platform
import re
import sys
import sysconfig

# For each file in `requirements/`. OpenSpiel and cvxpy, which the tests use, have no wheels for 3.15.
NEWEST_PYTHON = {"run": (3, 15), "dev": (3, 14)}
SUPPORTED = (
    "It runs on 64-bit Linux (x86 or ARM) with glibc 2.28 or later, on macOS 12 or later with Apple silicon, "
    "and on 64-bit x86 Windows. From any other machine, you can still join a table in a browser."
)


def _version(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", text)))


def _unsupported_machine() -> str | None:
    system, processor = platform.system(), platform.machine()
    if sys.maxsize < 2**32:
        return "a 32-bit Python"
    if system == "Windows":
        # The Python's own processor, since Windows on ARM can emulate x86.
        return None if sysconfig.get_platform() == "win-amd64" else "Windows on ARM"
    if system == "Darwin":
        if processor != "arm64":
            return "an Intel Mac, or an Intel Python under Rosetta"
        release = platform.mac_ver()[0]
        return f"macOS {release}" if _version(release) < (12,) else None
    if system != "Linux" or processor not in ("x86_64", "aarch64"):
        return f"{system} for {processor}"
    library, release = platform.libc_ver()
    if library != "glibc":
        return "a Linux without glibc, such as Alpine with musl"
    return f"a Linux with glibc {release}" if _version(release) < (2, 28) else None


def require_machine() -> None:
    if machine := _unsupported_machine():
        sys.exit(
            f"Tumbledown can't be installed on {machine}: its libraries aren't built for it.\n{SUPPORTED}"
        )


def require_locked_wheels(lock_name: str) -> None:
    """Stops unless all that `requirements/<lock_name>.txt` lists can be installed with no compiler."""
    require_machine()
    if platform.python_implementation() != "CPython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        sys.exit("Tumbledown needs the ordinary CPython, not a free-threaded build or another Python.")
    if sys.version_info[:2] > (newest := NEWEST_PYTHON[lock_name]):
        needed = f"Python 3.11 to 3.{newest[1]}"
        sys.exit(
            f"The libraries in requirements/{lock_name}.txt need {needed}. This is {sys.version.split()[0]}."
        )
