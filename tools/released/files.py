"""The files that a user of a release may have kept, and the commands that are asked about them."""

from pathlib import Path
from typing import Any

import tumbledown

MAP = """# Small, with a wide river and the power plants pushed forward.
version = 1
name = Château Moat

plate = 7
river = 8
walls = 2

yard =
......TTTT......
......LTTL......
PP............PP
PP...SSSSSS...PP
"""
RULE_FILES = {
    "far.toml": b'version = 1\ngame = "topple-towers"\ndistance = 18\nturn-seconds = "30"\n',
    "moat.toml": b'game = "brick-battles"\nmap = "moat.map"  # beside this file\nround_limit = 3\n',
    "notepad.toml": '[Rules]\r\nDice = [4, 8, 12]\r\nCriticals = "yes"\r\n'.encode("utf-16"),
}
MATCHES: dict[str, tuple[str, list[str], dict[str, Any]]] = {
    "towers-standard": ("topple-towers", ["casual", "random"], {}),
    "towers-near": ("topple-towers", ["random", "casual"], {"distance": 6, "wobble": 2, "piece_from": 3}),
    "throwdown-standard": ("throwdown", ["casual", "random"], {}),
    "throwdown-extras": (
        "throwdown",
        ["casual", "casual"],
        {"arena": "rocky-outcrop", "schools": True, "criticals": True, "rerolls": "secret"},
    ),
    "throwdown-variants": (
        "throwdown",
        ["random", "casual"],
        {"dice": [4, 8, 12], "hit": "owned", "clash": "card", "riposte_counters": True, "memory_aid": "off"},
    ),
    "throwdown-limit": ("throwdown", ["random", "random"], {"exchange_limit": 2}),
    "bricks-skirmish": ("brick-battles", ["casual", "casual"], {"map": "skirmish"}),
    "bricks-teams": (
        "brick-battles",
        ["casual", "random", "random", "casual"],
        {"friendly_fire": True, "drinking": True, "movement_items": "until-used", "round_limit": 3},
    ),
    "bricks-moat": (
        "brick-battles",
        ["casual", "random"],
        {"map": MAP, "power_plants": False, "audience": "off", "scatter": 1},
    ),
}
COMMANDS = [
    "rules topple-towers --rules far.toml --json",
    "rules throwdown --rules notepad.toml --json",
    "rules brick-battles --rules moat.toml --json",
    "rules brick-battles --rule map=moat.map",
    "replay records/towers-near.jsonl",
    "replay records/resigned.jsonl",
    "replay records/throwdown-timeout.jsonl --json",
    "replay records/bricks-teams.jsonl --json",
    "review records/throwdown-variants.jsonl --json",
    "review records/resigned.jsonl --json",
    "play throwdown --rules notepad.toml --players casual,random --seed 1",
    "playtest throwdown --players casual,random --games 40 --seed 1 --vary hit=card,none --no-extras "
    "--workers 1 --json",
    "playtest topple-towers --players builder,builder --games 40 --seed 1 --no-extras --workers 1 --json",
]


def write_files(folder: Path) -> None:
    (folder / "moat.map").write_text(MAP, encoding="utf-8")
    for name, content in RULE_FILES.items():
        (folder / name).write_bytes(content)
    (folder / "records").mkdir()
    for name, (game, players, rules) in MATCHES.items():
        tumbledown.play(game, players, rules, seed=1, record=folder / "records" / f"{name}.jsonl")
