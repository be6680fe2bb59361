"""The manual is short, its links lead somewhere, and what it names exists."""

import re
import shlex

import pytest
from typer.main import get_command

import tumbledown
from tests.support.manual import PAGES, ROOT, fenced, name_of, prose
from tools import tables
from tumbledown.cli import options
from tumbledown.cli.main import app
from tumbledown.core.record import VERSIONS as RECORD_VERSIONS
from tumbledown.server.store import compiled
from tumbledown.server.store.schema import metadata

each_page = pytest.mark.parametrize("page", PAGES, ids=name_of)


def links(page):
    """The file and the anchor of each link and picture that isn't on the web."""
    found = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_manual_is_under_25000_words():
    assert sum(len(page.read_text().split()) for page in PAGES) < 25_000


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert set(PAGES[1:]) - {file for file, _ in links(PAGES[0])} == set()
    shown = {file for page in PAGES for file, _ in links(page)}
    assert set((ROOT / "docs/pictures").iterdir()) - shown == set()


@each_page
def test_links_and_their_anchors_lead_somewhere(page):
    assert [file for file, _ in links(page) if not file.exists()] == []
    assert [(file, anchor) for file, anchor in links(page) if anchor and anchor not in anchors(file)] == []


@each_page
def test_the_files_that_it_names_exist(page):
    paths = re.findall(r"[` ]((?:tools|benchmarks|examples|tests|web)/[\w./-]*)", page.read_text())
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_pages_that_the_code_names_exist():
    folders = ("src", "tests", "tools", "benchmarks", "examples", "web/src")
    sources = [
        file for name in folders for file in (ROOT / name).rglob("*") if file.suffix in (".py", ".ts", ".tsx")
    ]
    named = {path for file in sources for path in re.findall(r"docs/[\w/-]+\.md", file.read_text())}
    assert named
    assert [path for path in named if not (ROOT / path).exists()] == []


@each_page
def test_commands_within_sentences_have_real_options_and_rules(page):
    """These aren't run: they are forms with a GAME or FILE to fill in, or studies that take minutes."""
    for line in re.findall(r"`tumbledown ([^`]+)`", prose(page)):
        name, *words = shlex.split(line)
        command = get_command(app).commands[name]
        given = command.make_context(name, words).params if words else {}
        if given.get("game_id") not in (None, "GAME"):
            assert options.house_rules(tumbledown.load_game(given["game_id"]), given["rule"], None)


def test_every_public_name_is_documented():
    page = (ROOT / "docs/python.md").read_text()
    assert [name for name in tumbledown.__all__ if f"`{name}" not in page] == []


def test_the_table_of_limits_is_current():
    page = tables.PAGE.read_text()
    assert tables.filled(page) == page, "Run tools/tables.py."


def test_every_action_is_documented():
    page = (ROOT / "docs/build/actions.md").read_text()
    games = map(tumbledown.load_game, ("topple-towers", "throwdown", "brick-battles"))
    tags = [action.__struct_config__.tag for game in games for action in game.action_types]
    assert [tag for tag in tags if f"`{tag}`" not in page] == []


def test_the_formats_page_has_the_current_versions_and_a_record_that_replays(tmp_path):
    page = ROOT / "docs/build/records.md"
    assert f"| A record | 1 to {RECORD_VERSIONS[-1]} |" in page.read_text()
    assert f"| The database | {compiled.VERSION} |" in page.read_text()
    assert [name for name in metadata.tables if f"`{name}`" not in page.read_text()] == []
    [record] = fenced(page, "jsonl")
    (file := tmp_path / "match.jsonl").write_text(record)
    assert tumbledown.replay(file)[-1].result == tumbledown.Result(0, "towers")
