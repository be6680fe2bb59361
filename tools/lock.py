"""Writes `requirements/` from `pyproject.toml`. Pass `--upgrade` to take newer versions.

New versions may have other wheels: keep `platforms.py` and `docs/host/hosting.md` true.
"""

import sys

from environment import BIN, run

if __name__ == "__main__":
    common = [
        "pyproject.toml",
        "--quiet",
        "--universal",
        "--python-version=3.11",
        "--no-header",
        "--no-annotate",
    ]
    common += sys.argv[1:]
    run(BIN / "uv", "pip", "compile", *common, "--all-extras", "--group=dev", "-o", "requirements/dev.txt")
    run(BIN / "uv", "pip", "compile", *common, "-c", "requirements/dev.txt", "-o", "requirements/run.txt")
