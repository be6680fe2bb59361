"""An exception from somebody's own code, in one line."""

import os
import sysconfig
import traceback
from pathlib import Path


def explained(error: BaseException, *, or_last_line: bool = False) -> str:
    """Its type and message, and the last line that it passed outside Tumbledown and Python's own library.

    If it passed none, `or_last_line` gives the line that raised it.
    """
    ours, library = f"{Path(__file__).parents[1]}{os.sep}", sysconfig.get_path("stdlib")
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [
        frame
        for frame in frames
        if not frame.filename.startswith((ours, "<"))
        and (not frame.filename.startswith(library) or "site-packages" in frame.filename)
    ]
    shown = (theirs or (frames if or_last_line else []))[-1:]
    place = "".join(f" ({Path(one.filename).name}, line {one.lineno}, in {one.name})" for one in shown)
    return f"{type(error).__name__}: {error}{place}"
