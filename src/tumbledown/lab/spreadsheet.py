"""One row for each game, as CSV."""

import csv
import json
from math import isfinite
from typing import IO

from tumbledown.core.parts import usage_names_of
from tumbledown.core.text import plain
from tumbledown.lab.plan import Plan
from tumbledown.lab.play import ACTIONS, Row
from tumbledown.lab.schedule import Series


class Spreadsheet:
    """Rows wait in `spool`, a temporary file, since a late game may add a column."""

    def __init__(self, plan: Plan, spool: IO[str]) -> None:
        self._plan = plan
        self._spool = spool
        self._columns: dict[str, None] = {}
        self._counts = dict.fromkeys(
            _count_column(group, name, side)
            for variant in plan.variants
            for group, names in usage_names_of(plan.game, variant.rules).items()
            for name in names
            for side in (0, 1)
        )

    def add(self, series: Series, row: Row) -> None:
        seated, player, lead = series.seated(row.number), row.winning_player, row.lead
        cells: dict[str, object] = {
            "game": row.number + 1,
            "seed": row.seed,
            **{f"rule.{name}": value for name, value in self._plan.variants[series.variant].settings.items()},
            **{f"seat_{seat}": name for seat, name in enumerate(seated)},
            "first": row.first,
            "winner": row.winner,
            "winning_player": None if player is None else "AB"[player],
            "finished": int(row.finished),
            "ending": row.ending,
            "turns": row.turns,
            "lead_changes": lead.changes if lead else None,
            "comeback": int(lead.comeback) if lead and lead.comeback is not None else None,
            **{f"measure.{name}": value for name, value in row.measures.items() if isfinite(value)},
        }
        cells["minutes"] = row.pace and round(row.pace.minutes(self._plan.decision_seconds), 2)
        counts = {
            _count_column(*key, side): uses[side]
            for key, uses in sorted(row.uses.items(), key=lambda item: (item[0][0] != ACTIONS, item[0]))
            for side in (0, 1)
        }
        self._columns |= dict.fromkeys(cells)
        self._counts |= dict.fromkeys(counts)
        self._spool.write(json.dumps(cells | counts) + "\n")

    def write(self, file: IO[str]) -> None:
        self._spool.seek(0)
        writer = csv.writer(file)
        writer.writerow(map(_inert, self._columns | self._counts))
        for cells in map(json.loads, self._spool):
            texts = (_inert(cells.get(column)) for column in self._columns)
            writer.writerow([*texts, *(cells.get(column, 0) for column in self._counts)])


def _count_column(group: str, name: str, side: int) -> str:
    return f"{group}.{name}.{side}"


def _inert(cell: object) -> object:
    """Text that a spreadsheet won't run as a formula."""
    if not isinstance(cell, str):
        return cell
    text = plain(cell)
    is_negative_number = text[:1] == "-" and text[1:].replace(".", "", 1).isdecimal()
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) and not is_negative_number else text
