"""A playthrough: some records, with what the rules made of each line written beneath it."""

import difflib
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import tumbledown
from tests.playthroughs.notation import Notation, change_of, clipped, facts_of, line_of
from tumbledown import Match
from tumbledown.core.actions import Resigned

FOLDER = Path(__file__).parent
NAMES = ("Ada", "Bo", "Cy", "Di")
PREFACE = """\
# Written by tools/playthroughs.py. A line that starts with { is a line of a record. Beneath it are the
# events, whatever changed in the match and the views, and the offers. Lines that start with # are not
# compared, nor is wording, which shows as …, nor any field that isn't listed here.
"""


def path_of(game_id: str, version: int) -> Path:
    return FOLDER / f"{game_id}-v{version}.txt"


def records_in(playthrough: str) -> list[list[str]]:
    records: list[list[str]] = []
    for line in playthrough.splitlines():
        if line.startswith('{"format"'):
            records.append([])
        if line.startswith("{"):
            records[-1].append(line)
    return records


def transcribe(records: Sequence[Sequence[str]], fields: dict[str, list[str]]) -> str:
    """Raises `Invalid` if a record doesn't replay."""
    body = [line for record in records for line in _match_lines(record, Notation(fields))]
    listed = [f"fields of {place}: {' '.join(names)}".rstrip() for place, names in sorted(fields.items())]
    return PREFACE + "".join(f"{line}\n" for line in (*listed, *body))


def change_of_rules(playthrough: str) -> str | None:
    """How today's rules first depart from a playthrough, if they do."""
    listed = [line.partition(":") for line in playthrough.splitlines() if line.startswith("fields of ")]
    fields = {place.removeprefix("fields of "): names.split() for place, _, names in listed}
    try:
        today = _compared(transcribe(records_in(playthrough), fields))
    except tumbledown.Invalid as error:
        return str(error)
    written = _compared(playthrough)
    for at, (before, now) in enumerate(zip([*written, None], [*today, None], strict=False)):
        if before != now:
            start = max(n for n in range(min(at + 1, len(written))) if written[n].startswith("{"))
            near = slice(start, at + 4)
            return "\n".join(
                difflib.unified_diff(written[near], today[near], "written", "today", n=99, lineterm="")
            )
    return None


def _compared(playthrough: str) -> list[str]:
    return [
        line
        for line in playthrough.splitlines()
        if line and not line.lstrip().startswith(("#", "fields of "))
    ]


def _match_lines(record: Sequence[str], notation: Notation) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "record.jsonl")
        path.write_text("\n".join(record), encoding="utf-8")
        moments = tumbledown.replay(path)
    game, before, draw_from = moments[0].game, None, 0
    known: dict[str, str] = {}
    for line, match in zip(record, moments, strict=False):
        lines = list(_event_lines(match, notation))
        if before and game.turn_key(match.state) != game.turn_key(before.state):
            lines.append("a new turn starts")
        facts = _facts(match, notation)
        lines += [
            change_of(place, known.get(place), now) for place, now in facts.items() if known.get(place) != now
        ]
        if gone := [place for place in known if place not in facts]:
            lines.append(f"gone: {' '.join(gone)}")
        for actor in match.to_act:
            lines += [f"{actor} may {offered}" for offered in notation.offers(match.offers(actor))]
        if match.result or (match.step >= draw_from and not (before and match.turns == before.turns)):
            rows = game.draw(match.view(None), NAMES[: match.seats]).split("\n")
            lines += [f"# {row}" for row in rows]
            draw_from = match.step + len(rows) - 4  # so a large table is drawn less often
        yield from ("", line, *(clipped(f"  {one}".rstrip()) for one in lines))
        before, known = match, facts
    yield from ("", record[-1])


def _event_lines(match: Match, notation: Notation) -> Iterator[str]:
    """Each event as a spectator learns it, and as each seat does if that differs."""
    game = match.game
    for event in match.events:
        if isinstance(event, Resigned):
            continue
        public = game.reveal(event, None)
        yield f"event {line_of(notation.tree(public, ''))}"
        for seat in range(match.seats):
            if (own := game.reveal(event, seat)) != public:
                yield f"  but for {seat}: {line_of(notation.tree(own, ''))}"
        if public and (sentence := game.tell(public, NAMES[: match.seats])):
            yield f"  # {sentence}"


def _facts(match: Match, notation: Notation) -> dict[str, str]:
    """The match's standing, a spectator's view, and where each seat's view differs from that."""
    game, seats = match.game, range(match.seats)
    standing: dict[str, Any] = {
        "turns": match.turns,
        "to_act": match.to_act,
        "turn_seconds": match.turn_seconds,
        "may_talk": [seat for seat in seats if game.may_talk(match.state, seat)],
        "first_side": game.first_side(match.state),
        "result": match.result,
    }
    facts = {name: line_of(notation.tree(value, name)) for name, value in standing.items()}
    public = match.view(None)
    facts |= facts_of(notation.tree(public, "view"), "view")
    for seat in seats:
        if (view := match.view(seat)) != public:
            own = facts_of(notation.tree(view, "view"), "view")
            facts |= {f"{seat}'s {place}": value for place, value in own if facts.get(place) != value}
    return facts
