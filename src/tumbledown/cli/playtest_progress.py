"""Follows a study at the terminal: a progress bar, Ctrl-C, and the rows for `--csv`."""

import signal
import threading
from typing import Any, Self

from rich.progress import TimeRemainingColumn

from tumbledown.cli.console import progress_bar
from tumbledown.core.text import plain
from tumbledown.lab.play import Row
from tumbledown.lab.rounds import PlaytestListener
from tumbledown.lab.schedule import Series
from tumbledown.lab.spreadsheet import Spreadsheet


class PlaytestProgressBar(PlaytestListener):
    """Once play has begun, the first Ctrl-C asks it to stop, so that no game is left half counted."""

    def __init__(self, rows: Spreadsheet | None) -> None:
        self._rows = rows
        self._bar = progress_bar("left:", TimeRemainingColumn())
        self._task = self._bar.add_task("Starting", total=None)
        self._is_playing = False
        self._interrupted = False
        self._old_handler: Any = None

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            self._old_handler = signal.signal(signal.SIGINT, self._on_interrupt)
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.stop()
        if self._old_handler is not None:
            signal.signal(signal.SIGINT, self._old_handler)

    def preparing(self, what: str) -> None:
        self._bar.update(self._task, description=f"Preparing {plain(what)}")

    def playing(self, games: int, fraction: float) -> None:
        self._is_playing = True
        self._bar.update(self._task, description=f"{games:,} games", total=1, completed=fraction)

    def counted(self, series: Series, row: Row) -> None:
        if self._rows:
            self._rows.add(series, row)

    def wants_to_stop(self) -> bool:
        return self._interrupted

    def _on_interrupt(self, *_: object) -> None:
        if self._interrupted or not self._is_playing:
            raise KeyboardInterrupt
        self._interrupted = True
