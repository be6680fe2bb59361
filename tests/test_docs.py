"""The docs' examples run, their commands exist, their links lead somewhere, and their tables are current."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from typer.main import get_command

import tumbledown
from tools.tables import filled
from tumbledown.cli import options
from tumbledown.cli.main import app
from tumbledown.core.registry import game_ids
from tumbledown.server.protocol.tables import ClientFrame, ServerFrame

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL))
    ]


@pytest.mark.parametrize("code", blocks("python"))
def test_python_examples_run_and_print_what_they_say(code, tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, cwd=tmp_path, check=False
    )
    assert done.returncode == 0, done.stderr
    for promised in re.findall(r"# prints (.*)", code):
        assert promised in done.stdout


@pytest.mark.parametrize("script", blocks("sh"))
def test_shell_examples_use_real_commands_options_rules_and_files(script):
    for line in script.replace("\\\n", " ").splitlines():
        words = shlex.split(line, comments=True)
        for word in words:
            if re.match(r"(tools|benchmarks|examples|tests)/", word):
                assert (ROOT / word.partition(":")[0]).exists()
        starts = [n for n, word in enumerate(words[:3]) if word.endswith(("tumbledown", "tools/start.py"))]
        if not starts or words[0] in ("cd", "git") or not (words := words[starts[0] + 1 :]):
            continue
        words = words[: next((n for n, word in enumerate(words) if word in ("|", ">", "&")), None)]
        # By its id, since naming the module would add it to every later test's games.
        words = ["pig" if word.endswith("tumbledown_pig.py:Pig") else word for word in words]
        if "pig" in words and "pig" not in game_ids():
            pytest.skip("tools/check.py installs examples/pig")
        given = get_command(app).commands[words[0]].make_context(words[0], words[1:]).params
        if given.get("game_id"):
            rules = [rule for rule in given.get("rule") or () if not rule.endswith(".map")]
            assert options.house_rules(tumbledown.load_game(given["game_id"]), rules, None)


@pytest.mark.parametrize("excerpt", blocks("py"))
def test_excerpts_are_from_the_examples(excerpt):
    sources = [" ".join(file.read_text().split()) for file in (ROOT / "examples").rglob("*.py")]
    assert any(" ".join(excerpt.split()) in source for source in sources)


def test_the_protocol_page_shows_real_frames_and_names_every_kind():
    page = (ROOT / "docs/build/protocol.md").read_text()
    frames = re.findall(r"^([→←]) (\{.*)$", page, re.MULTILINE)
    assert frames
    for arrow, frame in frames:
        msgspec.convert(json.loads(frame), ClientFrame if arrow == "→" else ServerFrame)
    for kind in (*ClientFrame.__args__, *ServerFrame.__args__):
        assert f"`{kind.__struct_config__.tag}`" in page


def test_the_records_page_shows_a_record_that_replays(tmp_path):
    [record] = re.findall(r"```jsonl\n(.*?)```", (ROOT / "docs/build/records.md").read_text(), re.DOTALL)
    (file := tmp_path / "match.jsonl").write_text(record)
    assert tumbledown.replay(file)[-1].result == tumbledown.Result(0, "towers")


def test_every_public_name_is_documented():
    page = (ROOT / "docs" / "python.md").read_text()
    assert [name for name in tumbledown.__all__ if f"`{name}" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere_and_tables_are_current(page):
    text = page.read_text()
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    assert filled(text) == text, "Run tools/tables.py."
