"""An exception from somebody's own code, in one line."""

import os
import sysconfig
import traceback
from pathlib import Path


def explained(error: BaseException) -> str:
    """Its type and message, and the last line that it passed outside Tumbledown and Python's own library."""
    ours, library = f"{Path(__file__).parents[1]}{os.sep}", sysconfig.get_path("stdlib")
    places = [
        f" ({Path(frame.filename).name}, line {frame.lineno}, in {frame.name})"
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith((ours, "<"))
        and (not frame.filename.startswith(library) or "site-packages" in frame.filename)
    ]
    return f"{type(error).__name__}: {error}{places[-1] if places else ''}"
