import csv
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from typer.testing import CliRunner

from tests.lab.bench import one_thread
from tumbledown.cli.main import app
from tumbledown.core.errors import Invalid

BUILDERS = ["playtest", "topple-towers", "--players", "builder,builder", "--seed", "1"]
OWN_BOT = """
from pathlib import Path
from tumbledown.core.bots import RandomBot

class Chatty(RandomBot):
    decisions = 0

    def prepare(self, rules):
        print("ready")

    def choose(self, decision, rng):
        self.decisions += 1
        if self.decisions == 3000:
            Path("playing").touch()
        return decision.offers[0].action
"""


def test_ctrl_c_reports_what_has_finished(tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOT)
    command = [
        sys.executable,
        "-m",
        "tumbledown",
        "playtest",
        "topple-towers",
        "--players",
        "mine:Chatty,builder",
    ]
    command += ["--games", "9000000", "--workers", "1", "--no-extras", "--json", "--csv", "games.csv"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **pipes) as process:
        while process.poll() is None and not (tmp_path / "playing").exists():
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does, to the workers too
        output, errors = process.communicate()

    assert (process.returncode, set(errors.split())) == (130, {"ready"})
    result = json.loads(output)
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    assert result["stopped"] == "interrupt"
    assert 0 < result["games"] == len(rows) == sum(result["wins"]) == result["endings"]["towers"]
    assert result["first_player_wins"] == sum(row["first"] == row["winner"] for row in rows)
    assert (result["draws"], result["unfinished"]) == (0, 0)
    assert result["turns"].keys() >= {"mean", "median", "p95"}


def test_a_rule_file_and_a_sweep_reach_the_summary(tumbledown, tmp_path):
    (tmp_path / "short.toml").write_bytes(b'\xef\xbb\xbfTurn-Limit = "2"\r\n')
    more = ["--rules", "short.toml", "--vary", "piece-from=4,5", "--games", 30, "--workers", 1, "--no-extras"]
    run = tumbledown(*BUILDERS, *more)
    assert (run.returncode, run.stderr) == (0, "")
    assert "every variant: The game doesn't end between these players: 30 of 30" in run.stdout


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (["--games", "0"], "number of games"),
        (["--workers", "0"], "number of workers"),
        (["--ladder", "-1"], "on a rung"),
        (["--workers", "2", "--cluster", "nowhere://"], "not both"),
        (["--players", "human,builder"], "played by bots"),
        (["--players", "bilder,builder"], "Did you mean 'builder'"),
        (["--players", "no_such_module:Bot,builder"], "Can't load the bot"),
        (["--report", "missing/report.html"], "Can't write"),
        (["--report", "out", "--csv", "./out"], "different file"),
    ],
)
def test_bad_options_are_refused_before_any_game(more, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Invalid, match=words):
        CliRunner().invoke(app, [*BUILDERS, *more], catch_exceptions=False)
    assert not list(tmp_path.iterdir())


def run_in_thread(monkeypatch, line):
    monkeypatch.setattr("tumbledown.lab.workers.local_workers", lambda size: one_thread())
    return CliRunner().invoke(app, [*line.split(), "--seed", "1", "--json"], catch_exceptions=False)


def test_each_study_is_one_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def answer(line):
        return json.loads(run_in_thread(monkeypatch, line).stdout)

    [option] = answer("worth throwdown --option riposte --players random --games 6")["options"]
    assert (option["name"], option["points"]["count"]) == ("riposte", 6)
    standings = answer("league throwdown --players random/always-riposte,casual --games 6")["standings"]
    assert standings[0]["player"] == "casual"
    builders = "topple-towers --players builder,builder --games 6"
    slow, quick = (answer(f"minutes {builders} --decision-seconds {s}") for s in (60, 0))
    assert slow["minutes"]["mean"] - quick["minutes"]["mean"] == pytest.approx(slow["turns"]["mean"])

    (tmp_path / "topple-towers-tuned.toml").write_text("mine")
    best = answer(f"tune {builders} --vary height=1..3 --rule wobble=2 --goal turns=1")["best"][0]
    assert (best["rules"]["height"], best["rules"]["wobble"]) == (1, 2)
    assert answer(f"minutes {builders} --rules topple-towers-tuned-2.toml")["rules"] == best["rules"]
    assert (tmp_path / "topple-towers-tuned.toml").read_text() == "mine"
