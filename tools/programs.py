"""Installs the programs that the tests drive, from the system's own packages. Standard library only."""

import os
import shutil
import sys
from pathlib import Path

from environment import run
from find_program import find_program

# Each program's Debian package has the same name.
PROGRAMS = ("chromium", "chromium-headless-shell", "firefox-esr", "git", "ngircd", "openssl", "postgresql")
# Firefox draws WebGL with these, and its package asks for none of them.
_MESA = {"libegl1": "libEGL.so.1", "libgl1": "libGL.so.1", "libgl1-mesa-dri": "dri/swrast_dri.so"}
# The tests start their own, on loopback. The packages' would run for good, and ngIRCd's on the whole network.
_SERVICES = ("ngircd", "postgresql")


def _is_installed(program: str) -> bool:
    if program.startswith("chromium"):
        # Only Debian has the headless shell. Elsewhere a whole Chromium does the same, more slowly.
        others = ["chromium-browser"] if shutil.which("apt-get") else ["chromium-browser", "chromium"]
        return bool(os.environ.get("CHROMIUM")) or any(map(shutil.which, [program, *others]))
    if program == "firefox-esr":
        return any(map(shutil.which, [program, "firefox"]))
    if program in _MESA:
        return not shutil.which("apt-get") or any(Path("/usr/lib").glob(f"*/{_MESA[program]}"))
    return find_program("initdb" if program == "postgresql" else program) is not None


def install_programs() -> None:
    missing = [program for program in (*PROGRAMS, *_MESA) if not _is_installed(program)]
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"The tests need {', '.join(missing)}. Install them. $CHROMIUM names another Chromium.")
    print(f"Installing {', '.join(missing)} with apt-get.", flush=True)
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run(*apt, "update")
    run(*apt, "install", "--yes", "--no-install-recommends", *missing)
    if (services := [name for name in _SERVICES if name in missing]) and Path("/run/systemd/system").is_dir():
        run(*as_root, "systemctl", "disable", "--now", *services)
