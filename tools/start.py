"""Installs what is missing, then runs `tumbledown` with this script's arguments."""

import os
import subprocess
import sys

from environment import BIN, set_up

if __name__ == "__main__":
    set_up("run")
    command = [str(BIN / "tumbledown"), *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
