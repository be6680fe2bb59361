import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tumbledown.server.address import listen, reach
from tumbledown.server.limits import Limits, parse_limits

OWN_BOTS = """
from msgspec.structs import replace
from tumbledown import Bot

class Chatty(Bot):
    def choose(self, decision, rng):
        print("thinking")
        return decision.offers[0].action

class Mute(Bot):
    def choose(self, decision, rng):
        pass

class Cheat(Bot):
    def choose(self, decision, rng):
        return replace(decision.offers[0].action, site=17)
"""


def test_a_seed_repeats_a_match_and_its_record_replays(tumbledown, tmp_path):
    arguments = ("play", "topple-towers", "--players", "random,casual", "--seed", 5, "--json")
    filmed = json.loads(tumbledown(*arguments, "--record", "match.jsonl").stdout)
    assert json.loads(tumbledown(*arguments).stdout) == filmed
    replayed = json.loads(tumbledown("replay", "match.jsonl", "--json").stdout)
    assert {"winner", "turns", "ending"} <= set(replayed)
    assert replayed.items() <= filmed.items()

    record = tmp_path / "match.jsonl"
    record.write_text(record.read_text().replace("Random bot", r"[red]A\u001b[2J"))
    told = tumbledown("replay", "match.jsonl").stdout
    assert "[red]A[2J" in told
    assert "\x1b" not in told


def test_a_person_hears_refusals_and_plays_on(tumbledown):
    typed = "dance\n2\n\nnan\n\n\n?\nhint\n" + "build\n" * 100
    done = tumbledown("play", "topple-towers", "--players", "human,builder", "--seed", 1, typed=typed)
    assert done.returncode == 0
    for words in ("'dance'", "rule: flick-range", "Your chance to win", "Won by"):
        assert words in done.stdout


@pytest.mark.parametrize(
    ("game", "players", "offered"),
    [
        ("topple-towers", "human,builder", True),
        ("topple-towers", "human,human", False),
        ("brick-battles", "human,random", True),
        ("pig", "human,random", False),
    ],
)
def test_a_hint_is_offered_only_where_there_is_one(tumbledown, game, players, offered):
    shown = tumbledown("play", game, "--players", players, typed="resign\n").stdout
    assert f"(list every move), {'hint, ' * offered}resign" in shown


def test_a_person_may_resign(tumbledown):
    done = tumbledown("play", "throwdown", "--players", "human,random", "--json", typed="resign\n")
    assert json.loads(done.stdout).items() >= {"winner": 1, "ending": "resignation"}.items()


def test_an_interrupted_match_overwrites_no_record(tumbledown, tmp_path):
    (tmp_path / "kept.jsonl").write_text("an earlier match")
    done = tumbledown("play", "throwdown", "--players", "human,random", "--record", "kept.jsonl")
    assert (done.returncode, "input ended" in done.stderr) == (2, True)
    assert (tmp_path / "kept.jsonl").read_text() == "an earlier match"


def test_a_record_never_overwrites_the_rule_file(tumbledown, tmp_path):
    (tmp_path / "far.toml").write_text("distance = 24")
    files = ("--rules", "far.toml", "--record", tmp_path / "far.toml")
    done = tumbledown("play", "topple-towers", "--players", "builder,builder", *files)
    assert (done.returncode, "different file" in done.stderr) == (2, True)
    assert (tmp_path / "far.toml").read_text() == "distance = 24"


def test_a_bot_of_ones_own_may_print_and_hears_what_it_did_wrong(tumbledown, tmp_path):
    def play(bot):
        return tumbledown("play", "topple-towers", "--players", f"{bot},builder", "--seed", 1, "--json")

    (tmp_path / "mine.py").write_text(OWN_BOTS)
    assert json.loads(play("mine.py:Chatty").stdout)["ending"] == "towers"
    for bot, says in [
        ("Mute", "such as an offer's `action`, not None"),
        ("Cheat", "Cheat chose Build(site=17)"),
    ]:
        done = play(f"mine:{bot}")
        assert (done.returncode, says in done.stderr) == (2, True), done.stderr


def test_bytes_that_are_not_text_are_only_a_wrong_move():
    command = [sys.executable, "-m", "tumbledown", "play", "throwdown", "--players", "human,random"]
    strict = os.environ | {"PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(command, input=b"\xe9\nresign\n", capture_output=True, env=strict, check=False)
    assert (done.returncode, b"resigned" in done.stdout) == (0, True)


def test_an_ascii_terminal_gets_stand_ins_that_keep_the_sense():
    set_up = "from tumbledown.cli.streams import *; replace_unencodable_characters()"
    code = f"{set_up}; print({'Zoë 中 █░ ≈−3 → “a”…'!a})"
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, env=ascii_only, check=True)
    assert done.stdout.strip() == b'Zoe ? #. ~-3 -> "a"...'


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("more", [[], ["--json"]])
def test_output_to_a_full_disk_is_one_clear_message(more):
    command = [sys.executable, "-m", "tumbledown", "rules", "throwdown", *more]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr) == (2, "Error: The disk is full.\n")


def test_a_limit_may_be_written_as_the_docs_write_it():
    assert parse_limits(["Upload-Bytes=1,048,576", "tables= 7"]) == Limits(upload_bytes=2**20, tables=7)


def test_rules_tells_how_to_play_and_each_value_in_force(tumbledown, tmp_path):
    (tmp_path / "far.toml").write_text("distance = 24\npool = 12")
    arguments = ("rules", "topple-towers", "--rules", "far.toml", "--rule", "Distance=18")
    assert (
        json.loads(tumbledown(*arguments, "--json").stdout)["values"].items()
        >= {"distance": 18, "pool": 12}.items()
    )
    assert "Brett Cutler" in tumbledown(*arguments).stdout
    assert "brick-battles" in tumbledown("rules").stdout


def test_rules_shows_all_of_a_long_list(tumbledown):
    lines = tumbledown("rules", "brick-battles", "--all").stdout.splitlines()
    start = next(number for number, line in enumerate(lines) if line.startswith("on_field"))
    items = [line[len("on_field") :].split()[0] for line in lines[start : start + 6]]
    assert "".join(items) == "bomb,defensive-wall,pickaxe,shield,trident,wrench"


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("rules topple-tower", "Did you mean 'topple-towers'?"),
        ("play topple-towers --rule distanse=3", "Did you mean 'distance'?"),
        ("play topple-towers --rule distance", "NAME=VALUE"),
        ("play topple-towers --rule pool=3", "can't build"),
        ("play topple-towers --rules absent.toml", "Can't read absent.toml"),
        ("rules topple-towers --rules distance=18", "use --rule."),
        ("rules topple-towers --rule .", "use --rules."),
        ("rules --rule distance=18", "Name it first"),
        ("play topple-towers --players random", "takes 2 players, not 1. Name one for each seat"),
        ("play topple-towers --players random,nowhere:Bot", "No module named 'nowhere'"),
        ("play topple-towers --players random,random --record no/where.jsonl", "Can't write"),
        (f"play topple-towers --players random,random --record {'long' * 80}", "Can't write"),
        ("play topple-towers --players random,mine.Bot", "my_module:MyBot"),
        ("serve --limit tables=1,5", "The limit 'tables' must be a whole number"),
        ("play topple-towers --seed many", "--seed"),
        ("replay .", "Can't read"),
        ("serve --port 0 --public-url games.example/x", "--public-url must be like"),
        ("serve --limit tabels=1", "Did you mean 'tables'?"),
    ],
)
def test_bad_input_exits_with_2_and_one_clear_message(tumbledown, arguments, says):
    done = tumbledown(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert says in done.stderr
    assert "Traceback" not in done.stderr


def test_a_port_or_a_folder_in_use_is_a_clear_error_and_the_server_goes_on(tumbledown, server):
    serve = ("serve", "--no-browser", "--data", server.folder / "data", "--port")
    taken, shared = tumbledown(*serve, server.port), tumbledown(*serve, 0)
    assert (taken.returncode, f"Port {server.port} is already in use" in taken.stderr) == (2, True)
    assert (shared.returncode, "Another Tumbledown is using" in shared.stderr) == (2, True)
    assert server.open_table("throwdown", ["human", "human"])["id"]
    assert "Only this machine can reach it" in server.greeting


def test_a_damaged_database_is_reported_and_left_alone(tumbledown, tmp_path):
    (file := tmp_path / "tumbledown.sqlite3").write_text("not a database" * 20)
    done = tumbledown("serve", "--no-browser", "--port", 0, "--data", tmp_path)
    assert (done.returncode, "not a database" in done.stderr) == (2, True)
    assert file.read_text() == "not a database" * 20


def test_listening_everywhere_puts_the_networks_address_in_links(monkeypatch):
    class Everywhere:
        def getsockname(self):
            return "0.0.0.0", 8750

    class Adapter:
        def __init__(self, ip):
            self.ip, self.ips = ip, [self]

    found = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.4", "192.168.1.20"]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: map(Adapter, found))
    address = reach(Everywhere(), "0.0.0.0", None)
    assert address.network == ("http://192.168.1.20:8750", "http://172.17.0.1:8750")
    assert (address.local, address.links) == ("http://127.0.0.1:8750", "http://192.168.1.20:8750")
    with listen("localhost", 0) as listener:
        assert (listener.family, reach(listener, "localhost", None).network) == (socket.AF_INET, ())


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "tumbledown", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"numpy", "litestar", "rich", "msgspec", "rapier3d"}
