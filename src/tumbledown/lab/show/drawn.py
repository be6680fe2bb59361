"""A sheet with its charts drawn, as the report and the lab page show it."""

from typing import Final

from msgspec import Struct

from tumbledown.lab.show.sheet import Remark, Sheet, Tile

# Beyond this many, a variant's own panels are tables alone.
MOST_CHARTS: Final = 60


class Card(Struct, frozen=True):
    """A panel. `chart` is an image's data URL."""

    title: str
    note: str
    columns: list[str]
    rows: list[list[str]]
    marked: list[int]
    chart: str | None


class Chapter(Struct, frozen=True):
    title: str
    cards: list[Card]
    detail: bool


class Drawn(Struct, frozen=True):
    title: str
    subtitle: str
    notice: str
    tiles: list[Tile]
    remarks: list[Remark]
    chapters: list[Chapter]
    command: str


def draw_sheet(sheet: Sheet) -> Drawn:
    from tumbledown.lab.show.charts import draw

    chapters, drawn = [], 0
    for section in sheet.sections:
        has_room = drawn < MOST_CHARTS
        cards = [
            Card(
                one.title,
                one.note,
                one.columns,
                one.rows,
                one.marked,
                draw(one.chart) if one.chart and has_room else None,
            )
            for one in section.panels
        ]
        drawn += sum(card.chart is not None for card in cards)
        chapters.append(Chapter(section.title, cards, section.detail))
    return Drawn(
        sheet.title, sheet.subtitle, sheet.notice, sheet.tiles, sheet.remarks, chapters, sheet.command
    )
