"""Makes `.venv` with the locked versions, and builds the page. Standard library only."""

import os
import subprocess
import sys
from pathlib import Path

from page import NODE_WHEEL, ROOT, build_page, fingerprint, has_node, is_stamped

VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
UV = "uv==0.13.15"


def run(*command: str | Path) -> None:
    """Stops this program if the command fails; the command has said why."""
    status = subprocess.run(command, cwd=ROOT, check=False).returncode
    if status:
        sys.exit(f"Stopped: `{' '.join(map(str, command))}` failed with status {status}.")


def install(*arguments: str | Path) -> None:
    run(BIN / "uv", "pip", "install", "--quiet", "--python", VENV, *arguments)


def set_up(lock_name: str) -> None:
    """Install what `requirements/<lock_name>.txt` lists and Tumbledown itself, unless that is done."""
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may be running this
        sys.exit(f"Tumbledown needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    # With no bytecode cached in .venv, every start takes seconds longer.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    lock = ROOT / "requirements" / f"{lock_name}.txt"
    stamp, wanted = VENV / f".stamp-{lock_name}", fingerprint([lock, ROOT / "pyproject.toml"])
    installed = is_stamped(stamp, wanted)
    if not installed:
        print("Installing into .venv. The first time takes a minute or two.", flush=True)
        if not any(BIN.glob("uv*")):
            run(sys.executable, "-m", "venv", VENV)
            run(BIN / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", UV)
        install("--requirement", lock)
    if not has_node():
        install(NODE_WHEEL)
    build_page()
    if not installed:
        install("--no-deps", "--editable", ROOT)
        stamp.write_text(wanted)
