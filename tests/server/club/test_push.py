"""Every push goes to a stand-in on loopback. No subscription that names a real service is ever stored."""

import json
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from tests.support.club import Member, eventually, move_each
from tests.support.database import execute
from tumbledown.core.errors import Invalid
from tumbledown.server.club.push.services import PushServices
from tumbledown.server.protocol.push import Push

# Pushes are decided in the same way on either database.
on_postgresql = pytest.mark.parametrize("site", ["postgresql"], indirect=True)


@pytest.mark.parametrize(
    ("endpoint", "is_allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a-b:APA91_c", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAA=", True),
        ("https://web.push.apple.com/QGx", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b", True),
        ("https://push.example.org/x", True),
        ("http://push.example.org/x", False),
        ("https://push.example.org:8443/x", False),
        ("http://fcm.googleapis.com/fcm/send/x", False),
        ("https://fcm.googleapis.com:8443/x", False),
        ("https://fcm.googleapis.com.example.org/x", False),
        ("https://fcm.googleapis.com@example.org/x", False),
        ("https://fcm.googleapis.com\\@example.org/x", False),
        ("https://example.org/.push.apple.com/x", False),
        ("https://example.org#.push.apple.com/x", False),
        ("https://notpush.apple.com/x", False),
        ("https://web.push.apple.com/x\r\nHost: example.org", False),
        ("https://web.push.apple.com/x\n", False),
        ("https://127.0.0.1/x", False),
        ("", False),
    ],
)
def test_only_a_known_service_over_https_or_a_named_one_is_allowed(endpoint, is_allowed):
    assert bool(PushServices([" HTTPS://Push.Example.org:443/"]).origin_of(endpoint)) == is_allowed


@pytest.mark.parametrize(
    "typed", ["push.example.org", "https://push.example.org/path", "https://*.example.org"]
)
def test_a_service_is_named_by_its_address_alone(typed):
    with pytest.raises(Invalid, match="--push-service must be like"):
        PushServices([typed])


def test_a_server_starts_without_the_libraries_that_send():
    script = "import sys, tumbledown.server.run; print({'aiohttp', 'pywebpush'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_a_subscription_is_checked_and_belongs_to_its_device(site, push_service):
    ada, good = Member(site.one), push_service.new_inbox().subscription
    phone, bo = ada.linked(site.other), Member(site.other)
    for bad in (
        {"endpoint": "https://push.invalid/x"},
        {"endpoint": good["endpoint"].replace("127.0.0.1", "localhost")},
        {"keys": good["keys"] | {"p256dh": "B" + "A" * 86}},
        {"keys": good["keys"] | {"auth": "short"}},
        {"language": "<b>"},
    ):
        assert ada.ask("POST", "/api/me/push", good | bad).status_code == 400
    assert site.one.http.post("/api/me/push", json=good).status_code == 401

    def stored(member):
        return execute(site.place, "SELECT endpoint, language FROM subscriptions WHERE player = ?", member.id)

    assert stored(ada) == []
    inbox = push_service.subscribe(phone, language="fr-CA")
    key = ada.get("/api/me/push")["public_key"]
    assert phone.get("/api/me/push") == {"public_key": key, "endpoint": inbox.endpoint}
    assert ada.get("/api/me/push")["endpoint"] is None
    assert stored(ada) == [(inbox.endpoint, "fr-CA")]
    [device] = [each["id"] for each in ada.get("/api/me/devices") if not each["current"]]
    ada.do("DELETE", f"/api/me/devices/{device}")
    assert stored(ada) == []

    # A browser that passes to another player goes with them.
    ada.do("POST", "/api/me/push", good)
    bo.do("POST", "/api/me/push", good)
    assert (stored(ada), stored(bo)) == ([], [(good["endpoint"], "en")])
    bo.do("DELETE", "/api/me/push")
    assert stored(bo) == []
    push_service.subscribe(bo)
    bo.do("DELETE", "/api/me")
    assert stored(bo) == []
    # So does the oldest device, when one too many is added.
    push_service.subscribe(ada)
    ada.linked().linked().linked()
    assert stored(ada) == []


def test_a_turn_is_pushed_once_to_each_device_of_an_absent_player(site, push_service, connect):
    ada, bo = Member(site.one, "<b>Ada"), Member(site.other, "Bo")
    laptop, phone = push_service.subscribe(ada), push_service.subscribe(ada.linked(), language="de-AT")
    table = ada.challenge(bo, days=2)
    at_table = connect(site.other, table, bo.key)
    bos = push_service.subscribe(bo)
    push = laptop.wait_for()
    expected = Push("It's your turn", f"Throwdown, against {bo.name}", f"/t/{table}", "en")
    assert push == msgspec.to_builtins(expected)
    in_german = {"title": "Du bist dran", "body": f"Throwdown, gegen {bo.name}", "language": "de"}
    assert phone.wait_for() == push | in_german
    assert set(push) >= set(json.loads(Path(__file__).with_name("push-1.json").read_text()))
    key, claims = laptop.signer()
    assert (key, claims["aud"]) == (bo.get("/api/me/push")["public_key"], push_service.url)
    assert laptop.posts[0][0]["TTL"] == str(2 * 24 * 3600)

    # Her opponent's move leaves the same turn waiting. Then she moves, and he is wanted but has gone.
    move_each(at_table)
    let_chores_run(site, push_service)
    assert len(laptop.posts) == 1
    assert bos.pushes == []
    at_table.close()
    hers = connect(site.one, table, ada.key)
    play_until_only_the_other_is_awaited(hers)
    hers.close()
    assert bos.wait_for()["body"] == f"Throwdown, against {ada.name}"
    play_until_only_the_other_is_awaited(connect(site.other, table, bo.key))
    assert laptop.wait_for(2) == push


@on_postgresql
def test_a_table_that_waits_is_pushed_to_whoever_has_not_come(site, push_service, connect):
    ada, bo, cy = (Member(site.one, name) for name in ("Ada", "Bo", "Cy"))
    arranged = ada.challenge(bo)
    connect(site.other, arranged, bo.key)
    inboxes = [push_service.subscribe(member) for member in (ada, bo, cy)]
    # Cy opens two tables and leaves. A friend sits down at one, and the other is against a bot.
    private, solitary = (site.one.open_table("throwdown", ["human", other]) for other in ("human", "casual"))
    cy.do("POST", "/api/me/tables", {"tables": {t["id"]: [site.one.claim(t)] for t in (private, solitary)}})
    connect(site.other, private["id"], site.other.claim(private, name="Di"))

    assert inboxes[0].wait_for()["path"] == f"/t/{arranged}"
    assert inboxes[2].wait_for()["body"] == "Throwdown, against Di"
    let_chores_run(site, push_service)
    assert [[push["title"] for push in each.pushes] for each in inboxes] == [
        [ready := "Your game is ready"],
        [],
        [ready],
    ]


def test_challenges_cannot_flood_and_a_service_that_misbehaves_harms_nobody(site, push_service, connect):
    ada, bo = Member(site.one), Member(site.other, "Bo")
    stalled, gone, moved = (push_service.subscribe(device) for device in (ada, ada.linked(), ada.linked()))
    target = push_service.new_inbox()
    stalled.answering.clear()
    gone.status, moved.status, moved.location = 410, 307, target.endpoint
    bo.seek(opponent=ada.name, days=1)
    assert stalled.wait_for()["body"] == f"{bo.name} wants to play Throwdown with you."
    eventually(
        lambda: not execute(site.place, "SELECT 1 FROM subscriptions WHERE endpoint = ?", gone.endpoint)
    )
    log = eventually(lambda: "status 307" in (log := site.one.log() + site.other.log()) and log)
    assert moved.endpoint.removeprefix(push_service.url) not in log

    bo.seek(opponent=ada.name, days=2)
    Member(site.one).seek(opponent=ada.name)
    let_chores_run(site, push_service)
    stalled.answering.set()
    assert [len(inbox.posts) for inbox in (stalled, gone, moved, target)] == [1, 1, 1, 0]


def let_chores_run(site, push_service):
    """Waits for pushes whose cause came later, so that any for an earlier cause has gone."""
    ada, bo = Member(site.one), Member(site.other)
    inbox = push_service.subscribe(bo)
    bo.challenge(ada, days=1)
    ada.seek(opponent=bo.name, days=1)
    inbox.wait_for(2)


def play_until_only_the_other_is_awaited(client):
    client.sync()
    while client.sight()["offers"]:
        move_each(client)
        client.sync()
