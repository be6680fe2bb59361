"""Makes `.venv` with the locked versions, and builds the page. Standard library only."""

import os
import shutil
import signal
import subprocess
import sys
from itertools import count
from pathlib import Path
from typing import NoReturn

from page import NODE_WHEEL, ROOT, build_page, fingerprint, has_node, is_stamped

WINDOWS = os.name == "nt"
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = BIN / ("python.exe" if WINDOWS else "python")
UV = "uv==0.13.15"


def _wait_for(command: tuple[str | Path, ...], folder: Path | None = None) -> int:
    """Leaves Ctrl-C to the command. An interrupted `subprocess` would kill it while it is still saving."""
    handler = signal.signal(signal.SIGINT, lambda *_: None)  # the command would inherit SIG_IGN
    try:
        return subprocess.call(command, cwd=folder)
    finally:
        signal.signal(signal.SIGINT, handler)


def become(*command: str | Path) -> NoReturn:
    """Runs the command in this program's place."""
    if WINDOWS:  # whose exec would hand the terminal back at once
        sys.exit(_wait_for(command))
    os.execv(command[0], command)


def run(*command: str | Path) -> None:
    """Stops this program if the command fails; the command has said why."""
    if status := _wait_for(command, ROOT):
        sys.exit(f"Stopped: `{' '.join(map(str, command))}` failed with status {status}.")


def install(*arguments: str | Path) -> None:
    run(BIN / "uv", "pip", "install", "--quiet", "--python", VENV, *arguments)


def _succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, cwd=ROOT / "tools", capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def make_venv(lock_name: str) -> None:
    """Keeps a `.venv` whose Python will do. Any other may be the user's own, so it is only renamed."""
    suits = f"import require_python, platforms; platforms.require_locked_wheels({lock_name!r})"
    if _succeeds(PYTHON, "-c", suits):
        return
    if VENV.is_symlink() or VENV.is_file() or any(VENV.glob("*")):
        aside = next(path for n in count(1) if not os.path.lexists(path := ROOT / f".venv-old-{n}"))
        VENV.rename(aside)
        print(f"The Python in .venv won't do, so that folder is now {aside.name}.", flush=True)
    run(sys.executable, "-m", "venv", "--without-pip", VENV)


def install_uv() -> None:
    if shutil.which("uv", path=BIN):
        return
    if _succeeds(PYTHON, "-m", "pip", "--version") or _succeeds(PYTHON, "-m", "ensurepip"):
        run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", UV)
    elif uv := shutil.which("uv"):
        run(uv, "pip", "install", "--quiet", "--python", VENV, UV)
    else:
        sys.exit(
            "This Python can't put pip in .venv. Install python3-venv (on Debian or Ubuntu) or uv first."
        )


def set_up(lock_name: str) -> None:
    """Install what `requirements/<lock_name>.txt` lists and Tumbledown itself, unless that is done."""
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    # With no bytecode cached in .venv, every start takes seconds longer.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    lock = ROOT / "requirements" / f"{lock_name}.txt"
    stamp, wanted = VENV / f".stamp-{lock_name}", fingerprint([lock, ROOT / "pyproject.toml"])
    installed = is_stamped(stamp, wanted) and PYTHON.exists()
    if not installed:
        print("Installing into .venv. The first time takes a minute or two.", flush=True)
        make_venv(lock_name)
        install_uv()
        install("--requirement", lock)
    if not has_node():
        install(NODE_WHEEL)
    build_page()
    if not installed:
        install("--no-deps", "--editable", ROOT)
        stamp.write_text(wanted)
