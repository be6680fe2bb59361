"""A report with its charts drawn, as the HTML file and the lab page show it."""

from typing import Final

from msgspec import Struct

from tumbledown.lab.report.parts import ChosenRules, KeyFigure, Report, ReportFinding

# Beyond this many, a variant's own panels are tables alone.
MOST_CHARTS: Final = 60


class DrawnPanel(Struct, frozen=True):
    """A panel. `chart` is an image's data URL."""

    title: str
    note: str
    columns: list[str]
    rows: list[list[str]]
    marked: list[int]
    chart: str | None


class DrawnSection(Struct, frozen=True):
    title: str
    cards: list[DrawnPanel]
    detail: bool


class DrawnReport(Struct, frozen=True):
    title: str
    subtitle: str
    notice: str
    tiles: list[KeyFigure]
    remarks: list[ReportFinding]
    chapters: list[DrawnSection]
    command: str
    answer: list[str] = []
    study: str = "playtest"
    recommended: ChosenRules | None = None


def draw_report(report: Report) -> DrawnReport:
    from tumbledown.lab.report.charts import draw

    chapters, drawn = [], 0
    for section in report.sections:
        has_room = drawn < MOST_CHARTS
        cards = [
            DrawnPanel(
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
        chapters.append(DrawnSection(section.title, cards, section.detail))
    return DrawnReport(
        report.title,
        report.subtitle,
        report.notice,
        report.tiles,
        report.remarks,
        chapters,
        report.command,
        report.answer,
        report.study,
        report.recommended,
    )
