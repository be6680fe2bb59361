"""Installs what is missing, then runs every check and test. Any arguments go to pytest."""

import sys

from environment import BIN, run, set_up
from page import install_page_packages, npm
from programs import install_programs

if __name__ == "__main__":
    install_programs()
    set_up("dev")
    install_page_packages()
    run(BIN / "ruff", "check")
    run(BIN / "ruff", "format", "--check")
    run(BIN / "lint-imports")
    run(BIN / "mypy")
    run(BIN / "python", "tools/schema.py")
    npm("run", "--silent", "types")
    npm("run", "--silent", "check")
    run(BIN / "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", *sys.argv[1:])
