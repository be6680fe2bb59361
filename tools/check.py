"""Installs what is missing, then runs every check and test. Any arguments go to pytest."""

import os
import subprocess
import sys

import require_python  # noqa: F401

# isort: split
from environment import BIN, VENV, install, run, set_up
from page import ROOT, install_page_packages, npm
from platforms import require_locked_wheels
from programs import install_programs

# A folder of its own, so that the examples aren't on the home page after a run of the tests.
EXAMPLE = VENV / "example"

if __name__ == "__main__":
    require_locked_wheels("dev")
    install_programs()
    set_up("dev")
    install_page_packages()
    # With the tutorial's games installed, the conformance suite covers them too.
    install("--no-deps", "--target", EXAMPLE, "--reinstall", "examples/pig", "examples/liars_dice")
    os.environ["PYTHONPATH"] = str(EXAMPLE)
    collect = (BIN / "pytest", "--collect-only", "--quiet")
    # mypy takes as long as the other checks together, so it runs beside them. Collecting the tests once
    # compiles them and their libraries, which each of pytest's workers would otherwise do for itself.
    collecting = subprocess.Popen(collect, cwd=ROOT, stdout=subprocess.DEVNULL)
    with collecting, subprocess.Popen([BIN / "mypy"], cwd=ROOT) as mypy:
        run(BIN / "ruff", "check")
        run(BIN / "ruff", "format", "--check")
        run(BIN / "lint-imports")
        run(BIN / "python", "tools/schema.py")
        npm("run", "--silent", "types")
        npm("run", "--silent", "check")
        npm("run", "--silent", "test")
    if mypy.returncode:
        sys.exit("Stopped: `mypy` failed.")
    # Five even on two cores, since many tests mostly wait for a clock or a browser.
    run(BIN / "pytest", "--numprocesses=5", "--dist=loadfile", "--no-loadscope-reorder", *sys.argv[1:])
