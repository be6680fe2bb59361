import json
import re
from random import Random

import pytest
from typer.testing import CliRunner

from tumbledown.cli.main import app
from tumbledown.core.actions import TABLE, TakeOver
from tumbledown.core.chance import LiveChance
from tumbledown.core.record import Move, Player, Record, encode_record
from tumbledown.core.registry import load_game
from tumbledown.match.match import Match
from tumbledown.match.runner import end_of, header_of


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
        f"Expert bot won after {played['turns']} exchanges. Random bot ran out of dice."
    )
    assert {mistake["played_data"]["id"].partition("-")[0] for mistake in review["mistakes"]} == {"throwdown"}
    said, worst = " ".join(run("review", record).split()), review["mistakes"][0]
    better = worst["better"][0]
    assert f"{worst['moment']}: {worst['title']} Played {worst['brief']} {worst['why']} Better" in said
    assert f"Better {better['brief']} {better['why']}" in said
    assert not re.search("[%≈]|points of", said)


def test_a_replay_and_a_review_credit_the_bots_that_stood_in(tmp_path):
    game, rng = load_game("throwdown"), Random(1)
    chance = LiveChance(rng)
    match = Match.start(game, game.rules_type(), 2, chance)
    header, moves = header_of(match, [Player("Ada"), Player("Bo")], chance.take()), []
    while not match.result:
        actor = match.to_act[0]
        action = rng.choice(match.offers(actor)).action
        if match.step < 2:
            actor, action = TABLE, TakeOver(match.step, "random")
        match = match.after(actor, action, chance)
        moves.append(Move(match.step, actor, action, chance.take()))
    (record := tmp_path / "match.jsonl").write_bytes(encode_record(Record(header, moves, end_of(match))))
    winner = f"Random bot (for {header.players[match.result.winner].name})"

    told = run("replay", record).splitlines()
    assert "Random bot now plays for Bo." in told
    assert told[-1].startswith(f"Won by {winner} after")
    reviewed = " ".join(run("review", record, "--numbers").split())
    assert f"{winner} won after" in reviewed
    assert "Mistakes by Bo ≈+0.0 Mistakes by Random bot (for Bo)" in reviewed
    assert "mistake by Bo" not in reviewed
