"""Installs a game for one test, with no pip."""

import os
from pathlib import Path


def install(site: Path, game_id: str, entry_point: str, group: str = "tumbledown.games") -> dict[str, str]:
    """The environment in which a process finds this game. Installing it again in `site` replaces it."""
    info = site / f"{game_id}-1.dist-info"
    info.mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {game_id}\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[{group}]\n{game_id} = {entry_point}\n")
    return {"PYTHONPATH": f"{site}{os.pathsep}{Path(__file__).parents[2]}"}
