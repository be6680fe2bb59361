import json

import pytest
from typer.testing import CliRunner

from tumbledown.cli.main import app


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def test_a_record_is_reviewed_and_the_weaker_bot_made_the_mistakes(tmp_path):
    record = tmp_path / "match.jsonl"
    played = json.loads(
        run("play", "throwdown", "--players", "random,expert", "--seed", 2, "--record", record, "--json")
    )
    review = json.loads(run("review", record, "--json"))
    account = review["account"]

    assert (review["winner"], review["turns"]) == (played["winner"], played["turns"])
    assert {mistake["seat"] for mistake in review["mistakes"]} == {0}
    assert account["given_away"][0] > 0.1
    assert account["unexplained"] == pytest.approx(0, abs=0.1)
    assert review["source"] == "estimate"
    assert review["verdict"][0].startswith(
        f"Expert bot won after {played['turns']} exchanges (ending: disarmed)"
    )
    assert {mistake["played_data"]["id"].partition("-")[0] for mistake in review["mistakes"]} == {"throwdown"}
    assert "Costliest decisions" in run("review", record)
