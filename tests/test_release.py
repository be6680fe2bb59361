"""Tumbledown installed outside the checkout, from a wheel and from a git URL."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.learning import Lesson
from tests.browser.pages import button, settled, sit_down
from tests.support.browser import PHONE, serious_faults
from tests.support.server import Server

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "tumbledown"
UV = Path(sys.executable).with_name("uv")
# Short matches: this is about what was packaged, not about the games.
GAMES = {
    "topple-towers": {"towers": 1},
    "throwdown": {"rounds_to_win": 1},
    "brick-battles": {"map": "skirmish", "round_limit": 2},
}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def without_node(folder):
    """An environment whose path has a shell and git, but neither Node nor this checkout."""
    (programs := folder / "programs").mkdir()
    for name in ("sh", "git", "env", "basename", "dirname", "realpath", "sed", "uname", "grep", "tr"):
        (programs / name).symlink_to(shutil.which(name))
    return os.environ | {"PATH": str(programs), "PYTHONPATH": ""}


def install(folder, wanted, env):
    run(UV, "venv", "--python", sys.executable, folder / "venv")
    locked = ROOT / "requirements" / "run.txt"
    run(UV, "pip", "install", "--python", folder / "venv", "--constraint", locked, wanted, env=env)
    lend_bytecode(folder / "venv")
    return folder / "venv" / "bin"


def lend_bytecode(venv):
    """Compiling the libraries again would be most of the cost. Python ignores a file that doesn't fit."""
    ours, [theirs] = Path(pytest.__file__).parents[1], venv.glob("lib/*/site-packages")
    for folder in [folder for folder, *_ in os.walk(theirs)]:
        compiled = ours / Path(folder).relative_to(theirs) / "__pycache__"
        if compiled.is_dir():
            # Other tests are writing there, under names that end otherwise.
            shutil.copytree(compiled, Path(folder, "__pycache__"), ignore=shutil.ignore_patterns("*[!c]"))


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What git would give a stranger, with the working tree's changes."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    for step in ("init", "add .", "-c user.name=test -c user.email=test@localhost commit -m copy"):
        run("git", *step.split(), cwd=copy)
    return copy


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    env = without_node(folder)
    run(UV, "build", "--wheel", "--out-dir", folder, ROOT)
    return install(folder, *folder.glob("*.whl"), env), env


@pytest.fixture
def from_git(repository, tmp_path):
    env = without_node(tmp_path)  # so this build has to bring its own
    return install(tmp_path, f"git+{repository.as_uri()}", env), env


@pytest.mark.parametrize("source", ["from_wheel", "from_git"])
def test_an_installed_copy_serves_its_page_and_plays_every_game(
    source, request, tmp_path, connect, open_page, monkeypatch
):
    programs, env = request.getfixturevalue(source)
    monkeypatch.chdir(tmp_path)
    assert not list(programs.glob("node*"))
    where = "import tumbledown; print(*tumbledown.__path__)"
    package = Path(run(programs / "python", "-c", where, env=env).strip())
    assert package.is_relative_to(programs.parent)
    sources = run("git", "ls-files", cwd=SOURCE).splitlines()
    assert [name for name in sources if (SOURCE / name).exists() and not (package / name).exists()] == []

    server = Server(tmp_path, env=env, python=programs / "python")
    try:
        assets = re.findall(r'"(/assets/[^"]+)"', server.http.get("/").text)
        assets += [icon["src"] for icon in server.http.get("/manifest.webmanifest").json()["icons"]]
        assert {server.http.get(asset).status_code for asset in [*assets, "/service-worker.js"]} == {200}
        page = open_page(PHONE, reduced_motion="reduce")
        sit_down(page, server, "throwdown", ["human", "casual"])
        settled(page)
        expect(page.locator(".duel canvas[data-frames]")).to_be_visible()
        page.close()
        for game, rules in GAMES.items():
            table = server.open_table(game, ["human", "expert"], **rules)
            player = connect(server, table["id"], server.claim(table))
            player.play_on(Random(0))
            assert player.update["result"]
    finally:
        server.stop()
    assert server.log() == ""

    playtest = (
        programs / "tumbledown",
        "playtest",
        "topple-towers",
        "--players",
        "builder,builder",
        "--games",
        "4",
    )
    quick = ("--no-extras", "--workers", "1", "--json", "--report", "report.html")
    assert json.loads(run(*playtest, *quick, env=env, cwd=tmp_path))["games"] == 4
    extras = {
        "cluster": (*playtest, "--cluster", ""),
        "rl": (programs / "python", "-c", "from tumbledown.envs import env; env('throwdown')"),
    }
    for extra, command in extras.items():
        said = subprocess.run(
            command, capture_output=True, text=True, env=env, cwd=tmp_path, check=False
        ).stderr
        assert f'install it with: pip install ".[{extra}]"' in said, said


def test_both_examples_install_beside_the_wheel_and_are_played_in_the_page(from_wheel, tmp_path, open_page):
    programs, env = from_wheel
    examples = [ROOT / "examples" / name for name in ("pig", "liars_dice")]
    run(UV, "pip", "install", "--python", programs.parent, "--no-deps", *examples, env=env)
    server = Server(tmp_path, env=env, python=programs / "python")
    try:
        page = open_page(PHONE, reduced_motion="reduce")
        play_pig_on_its_pieces(page, server)
        play_liars_dice_on_its_own_screen(page, server)
    finally:
        server.stop()
    assert server.log() == ""


def play_pig_on_its_pieces(page, server):
    table = sit_down(page, server, "pig", ["human", "human"], target=7)
    while True:
        step = settled(page)
        update = server.http.get(f"/api/tables/{table['id']}").json()["update"]
        if update["result"]:
            break
        view = update["sights"][0]["view"]
        dice = page.get_by_role("group", name="Dice").get_by_role("img").all()
        assert [int(die.get_attribute("aria-label")[0]) for die in dice] == view["rolls"]
        expect(page.get_by_role("region", name="Red")).to_contain_text(f"Banked {view['scores'][0]} of 7")
        button(page, "Hold" if view["at_risk"] else "Roll").tap()
        settled(page, step + 1)
    expect(page.locator(".game-over h2")).to_contain_text("wins")


def play_liars_dice_on_its_own_screen(page, server):
    def pick(group, number):
        page.get_by_role("group", name=group).get_by_role("button", name=number, exact=True).tap()

    lesson = Lesson(page, touch=True).open(server, "liars-dice/first-bluff")
    expect(page.locator(".liar canvas[data-frames]")).to_be_visible()
    expect(page.locator(".liar-seat")).to_have_text([re.compile(": 2 hidden$"), re.compile(": 4, 4$")])
    assert serious_faults(page) == []
    pick("How many", "2")
    page.keyboard.press("4")
    button(page, "Bid two 4s").tap()
    expect(page.locator(".liar .prompt")).to_contain_text("bids three 6s")
    button(page, "Liar!").tap()
    expect(page.locator(".brief-remark")).to_contain_text("they lose a die")
    assert lesson.is_finished()

    # Nothing beats two 6s when there are two dice, so the bot must call.
    sit_down(page, server, "liars-dice", ["human", "expert"], dice=1)
    pick("How many", "2")
    pick("Showing", "6")
    button(page, "Bid two 6s").tap()
    expect(page.locator(".game-over h2")).to_contain_text("win")
    expect(page.locator(".liar-seat.far")).to_have_text(re.compile(r"Expert bot: \d$"))
