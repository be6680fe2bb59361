"""Finds a program that the tests drive. Standard library only."""

import os
import shutil
from pathlib import Path


def find_program(name: str) -> str | None:
    """Debian keeps servers off the PATH."""
    postgresql = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    return shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin", *postgresql]))
