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

from tests.support.server import Server

ROOT = Path(__file__).parents[1]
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
    return folder / "venv" / "bin"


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


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_its_page_and_plays_every_game(source, repository, tmp_path, connect):
    env = without_node(tmp_path)
    if source == "wheel":
        run(UV, "build", "--wheel", "--out-dir", tmp_path, ROOT)
        [wanted] = tmp_path.glob("*.whl")
    else:
        wanted = f"git+{repository.as_uri()}"  # with no Node, this build has to bring its own
    programs = install(tmp_path, wanted, env)
    assert not list(programs.glob("node*"))

    server = Server(tmp_path, env=env, python=programs / "python")
    try:
        assets = re.findall(r'"(/assets/[^"]+)"', server.http.get("/").text)
        assert {server.http.get(asset).status_code for asset in assets} == {200}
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
        "cluster": (*playtest, "--cluster", "tcp://127.0.0.1:9"),
        "rl": (programs / "python", "-c", "from tumbledown.envs import env; env('throwdown')"),
    }
    for extra, command in extras.items():
        said = subprocess.run(
            command, capture_output=True, text=True, env=env, cwd=tmp_path, check=False
        ).stderr
        assert f'install it with: pip install ".[{extra}]"' in said, said
