import logging

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.club import eventually
from tests.support.database import refusing
from tumbledown.server import logs
from tumbledown.server.seating import hashed, new_token


def figures(server):
    families = text_string_to_metric_families(server.http.get("/metrics").text)
    return {
        (s.name.removeprefix("tumbledown_"), *s.labels.values()): s.value for f in families for s in f.samples
    }


def test_metrics_count_what_happens_at_a_table(server, seat_people):
    before = figures(server)
    _, ada, bo = seat_people(server)
    assert ada.act({"type": "play", "stance": "attack", "dice": [6]})["type"] == "ack"
    assert bo.command("rematch")["rule"] == "rematch"
    server.http.get("/api/tables/nothing")
    after = figures(server)
    rises = {name: value - before.get(name, 0) for name, value in after.items()}
    for name in (
        ("answer_seconds_count", "move"),
        ("answer_seconds_count", "command"),
        ("refusals_total", "rematch"),
        ("refusals_total", "no-table"),
    ):
        assert rises[name] == 1, name
    assert rises["answer_seconds_count", "http"] == 4
    assert rises["answer_seconds_sum", "move"] > 0
    assert (after["sockets",] >= 2, after["tables", "throwdown", "playing"] >= 1) == (True, True)
    assert {name[1] for name in after if name[0] == "worker_tasks"} >= {"physics", "bots", "replays", "lab"}


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "192.0.2.7"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Real-IP": "192.0.2.7"},
        {"Forwarded": "for=192.0.2.7"},
        {"Host": "games.example.org"},
    ],
    ids=str,
)
def test_metrics_never_go_through_a_proxy_but_health_does(server, headers):
    answers = [server.http.get(path, headers=headers).status_code for path in ("/metrics", "/healthz")]
    assert answers == [403, 200]


def test_health_follows_the_database_and_a_named_address_reads_metrics(start_server, postgres, seat_people):
    url = postgres.new_database().replace("tumbledown@", "tumbledown:hunter2@")
    server = start_server("--metrics-from", "127.0.0.2", database=url)
    for address, status in (("127.0.0.2", 200), ("127.0.0.3", 403)):
        with httpx.Client(transport=httpx.HTTPTransport(local_address=address), trust_env=False) as client:
            assert client.get(f"{server.url}/metrics", headers={"Host": "server-1"}).status_code == status

    table, ada, _ = seat_people(server)
    with refusing(url, "steps"):
        assert ada.act({"type": "play", "stance": "attack", "dice": [6]})["rule"] == "storage"
    assert f"ERROR table={table['id']} A write to PostgreSQL failed" in server.log()

    postgres.stop()
    try:
        assert [server.http.get(path).status_code for path in ("/healthz", "/metrics")] == [503, 200]
    finally:
        postgres.start()
    eventually(lambda: server.http.get("/healthz").status_code == 200)
    assert "hunter2" not in server.log() + server.greeting


def test_the_log_hides_secrets_that_an_error_quotes(monkeypatch, capsys):
    monkeypatch.setattr(logging.root, "handlers", [])
    logs.start_logging()
    tokens = [new_token() for _ in range(200)]
    shown = f"{hashed('')[:16]} a_function_name_of_32_characters postgresql://ann@db/site"
    named = logs.logged_table.set("a\nforged line")
    try:
        raise KeyError(
            tokens, "postgresql://ann:p@ss/w@db/site", "host=db password='s3 cret'", "?password=s3cret"
        )
    except KeyError:
        logging.getLogger("test").exception(shown)
    logs.logged_table.reset(named)
    text = capsys.readouterr().err
    assert f"ERROR table=a\\nforged line {shown}\n" in text
    last = text.splitlines()[-1]
    assert [secret for secret in (*tokens, "p@", "ss/w", "s3", "cret") if secret in last] == []
    assert "postgresql://ann:[hidden]@db/site" in last
