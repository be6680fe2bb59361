"""A design as a scenario."""

from typing import Any

from tumbledown.core.scenario import VERSION

from .designs import Design


def puzzle(design: Design, order: int, solution: dict[str, Any]) -> dict[str, Any]:
    """Its obvious move is the flick that the page starts from, straight at the tallest tower."""
    name = f"topple-towers-shot-{design.name}"

    def with_tip(what: str) -> dict[str, Any]:
        return {"id": f"topple-towers-shot-{what}", "args": {"tip": {"id": f"{name}-tip"}}}

    marks = _marks(design)
    misses: list[dict[str, Any]] = [{"event": {"touched": False}, "reason": with_tip("touched-nothing")}]
    for site in (site for site, mark in marks.items() if mark == "keep"):
        fell = {"fallen": {"has": f"1-{site}-{int(design.blue[::-1][site]) - 1}"}}
        misses.append({"event": fell, "reason": with_tip("wrong-tower")})
    after = design.after
    towers = [{"length": int(height)} for height in after[::-1]] if isinstance(after, str) else after
    step = {
        "prompt": f"{name}-prompt",
        "points": ["aim", *(f"{mark}-1-{site}" for site, mark in marks.items())]
        + ["hit-0-0"] * bool(design.own_die),
        "position": _position(design),
        "refuse": [{"action": {"type": "build"}, "reason": "topple-towers-shot-no-building"}],
        "goal": [{"event": {"touched": True}, "view": {"camps": [{"standing": 0}, {"towers": towers}]}}],
        "misses": misses,
        "reason": with_tip("not-quite"),
        "solution": [solution],
        "obvious": [{"type": "flick"}],
        "praise": "topple-towers-shot-praise",
    }
    return {
        "name": design.name,
        "version": VERSION,
        "kind": "puzzle",
        "title": name,
        "order": order,
        "grade": design.grade,
        "rules": {"distance": design.distance, "wobble": 0},
        "steps": [step],
    }


def _position(design: Design) -> dict[str, Any]:
    last = len(design.blue) - 1
    nudges = [{"seat": 1, "site": last - place, "by": by} for place, by in design.nudges.items()]
    if design.own_die:
        nudges.append({"seat": 0, "site": 0, "by": design.own_die})
    own = [int(design.own_die is not None)] + [0] * last
    return {"rows": [own, [int(height) for height in design.blue[::-1]]], "nudges": nudges}


def _marks(design: Design) -> dict[int, str]:
    """For each of Blue's sites that has a tower, if the goal is a plain row."""
    if not isinstance(design.after, str):
        return {}
    heights = enumerate(zip(design.blue[::-1], design.after[::-1], strict=True))
    return {site: "keep" if after == before else "hit" for site, (before, after) in heights if before != "0"}
