"""The panels that picture a game's map, and what happened where on it."""

from collections.abc import Iterator

from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.parts import HasHeatMaps
from tumbledown.lab.report.parts import MapChart, Panel
from tumbledown.lab.summary import Summary
from tumbledown.lab.words import number, percent


def map_panels(game: AnyGame, rules: HouseRules, summary: Summary) -> Iterator[Panel]:
    if not isinstance(game, HasHeatMaps):
        return
    picture = game.map_picture(rules)
    rows = [[region.name, f"{len(region.places):,}"] for region in picture.regions]
    note = f"{picture.length} squares long and {picture.width} wide."
    yield Panel(picture.name, note, ["What", "Squares"], rows, MapChart(picture))
    for name, title in game.heat_map_titles.items():
        counted = summary.heat_maps.get(name, {})
        counts = {(int(x), int(y)): times for at, times in counted.items() for x, y in [at.split(",")]}
        if not (total := sum(counts.values())):
            continue
        sums = [(sum(counts.get(at, 0) for at in region.places), region.name) for region in picture.regions]
        rows = [
            [where, percent(times / total), number(times / summary.games)]
            for times, where in sorted(sums, reverse=True)
            if times
        ]
        note = f"{title.note} There were {total:,} {title.unit} in all."
        columns = ["Where", "Share", f"{title.unit.capitalize()} a game"]
        yield Panel(title.title, note, columns, rows, MapChart(picture, counts, title.unit))
