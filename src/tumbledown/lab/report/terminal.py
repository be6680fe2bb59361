"""A report in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tumbledown.core.text import plain, printable
from tumbledown.lab.report.parts import Panel, Report

_MARKS = {"problem": ("!", "bold red"), "note": ("•", "yellow"), "fine": ("✓", "green")}


def print_report(report: Report, console: Console) -> None:
    """The answer comes first. The findings come last, where they stay in sight."""
    console.print(Text.assemble((plain(report.title), "bold"), ": ", plain(report.subtitle)))
    console.print()
    for sentence in report.answer:
        console.print(Text(plain(sentence), "bold"))
    for section in report.sections:
        if section.title and not section.detail and len(report.sections) > 1:
            console.print()
            console.rule(Text(plain(section.title)), style="dim")
        for panel in () if section.detail else section.panels:
            print_panel(panel, console)
    if report.remarks:
        console.print("\nFindings", style="bold cyan")
    findings = Table.grid(padding=(0, 1))
    for remark in report.remarks:
        about = f"{plain(remark.about)}: " if remark.about else ""
        findings.add_row(Text(*_MARKS[remark.level]), Text.assemble((about, "bold"), plain(remark.text)))
    console.print(findings)
    console.print()
    if report.notice:
        console.print(report.notice, style="yellow")
    console.print(Text(f"To repeat: {printable(report.command)}", "dim"), soft_wrap=True)


def print_panel(panel: Panel, console: Console) -> None:
    console.print(f"\n{plain(panel.title)}", style="bold cyan")
    if panel.note:
        console.print(plain(panel.note), style="dim")
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, header_style="", border_style="dim")
    for place, column in enumerate(panel.columns):
        table.add_column(Text(plain(column)), justify="right" if place else "left", overflow="fold")
    for place, row in enumerate(panel.rows):
        table.add_row(*(Text(plain(cell)) for cell in row), style="bold" if place in panel.marked else None)
    console.print(table)
