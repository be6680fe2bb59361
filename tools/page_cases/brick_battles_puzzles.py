"""Each shot that solves a Brick Battles puzzle: the moment before it, its target, and its proven aim."""

from typing import Any

from brick_battles_puzzles import designs


def cases() -> list[dict[str, Any]]:
    found = []
    for design in designs():
        for shot in design.shots():
            match = design.play(shot.before)
            moment = {"view": match.view(0), "offers": match.offers(0)}
            found.append(
                moment | {"name": design.name, "target": shot.sight.target.id, "aim": shot.sight.tapped()}
            )
    return found
