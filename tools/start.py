"""Installs what is missing, then runs `tumbledown` with this script's arguments."""

import sys

import require_python  # noqa: F401

# isort: split
from environment import BIN, become, set_up
from platforms import require_locked_wheels

if __name__ == "__main__":
    require_locked_wheels("run")
    set_up("run")
    become(BIN / "tumbledown", *sys.argv[1:])
