"""Chromium never subscribes to a real push service: its `PushManager` gives a stand-in's subscription."""

import json
import re

from playwright.sync_api import expect

from tests.browser.pages import button
from tests.support.browser import launch_whole, serious_faults
from tests.support.club import Member, eventually

STAND_IN = """
    const made = { endpoint: SUBSCRIPTION.endpoint, toJSON: () => SUBSCRIPTION };
    made.unsubscribe = async () => delete localStorage.serverKey;
    PushManager.prototype.getSubscription = async () => (localStorage.serverKey ? made : null);
    PushManager.prototype.subscribe = async (options) => {
        localStorage.serverKey = options.applicationServerKey;
        return made;
    };
    window.tones = 0;
    OscillatorNode.prototype.start = () => tones++;
    OscillatorNode.prototype.stop = () => {};
"""
HIDE = "hidden => Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })"
SHOWN = """async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body, tag }) => [title, body, tag]);
}"""


def test_the_page_installs_and_tells_a_player_of_their_turn(playwright, start_server, push_service, tmp_path):
    server = start_server("--push-service", push_service.url, "--limit", "away_seconds=1")
    ada, bo, inbox = Member(server), Member(server, "<i>Bo", exact=True), push_service.new_inbox()
    profile = json.dumps({"version": 1, "id": ada.id, "name": ada.name, "key": ada.key})
    with launch_whole(playwright, tmp_path / "profile") as context:
        context.add_init_script(STAND_IN.replace("SUBSCRIPTION", f"({json.dumps(inbox.subscription)})"))
        context.add_init_script(f"if (location.host) localStorage['tumbledown.v1.profile'] = {profile!r}")
        context.grant_permissions(["notifications"])
        page, errors = context.pages[0], []
        page.on("pageerror", errors.append)
        tools, workers = context.new_cdp_session(page), []
        tools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda told: workers.extend(told["registrations"])
        )
        tools.send("ServiceWorker.enable")

        page.goto(f"{server.url}/healthz")
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        seek = ada.seek(opponent=bo.name, days=3)
        page.goto(f"{server.url}/club")
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []

        button(page, "Tell me").tap()
        expect(button(page, "Tell me")).to_be_hidden()
        key = page.evaluate("localStorage.serverKey")
        assert ada.get("/api/me/push") == {"public_key": key, "endpoint": inbox.endpoint}

        page.evaluate(HIDE, True)
        tones = page.evaluate("tones")
        table = bo.do("POST", f"/api/seeks/{seek['id']}/accept", {})["table"]
        push = inbox.wait_for()
        expect(page).to_have_title(re.compile(r"^\(1\) Your turn · .+ · Tumbledown$"))
        page.wait_for_function(f"() => tones > {tones}")
        delivery = {"origin": server.url, "registrationId": workers[0]["registrationId"]}
        tools.send("ServiceWorker.deliverPushMessage", delivery | {"data": json.dumps(push)})
        shown = eventually(lambda: page.evaluate(SHOWN))
        assert shown == [["It's your turn", "Throwdown, against <i>Bo", f"/t/{table}"]]

        # At the table, the notification has done its work. The worker has served none of the page.
        assert not page.goto(f"{server.url}/t/{table}?plain").from_service_worker
        expect(page).to_have_title(re.compile("^Your turn · Throwdown"))
        eventually(lambda: not page.evaluate(SHOWN))

        # A subscription that the server has dropped is made again.
        ada.do("DELETE", "/api/me/push")
        page.goto(f"{server.url}/me")
        eventually(lambda: ada.get("/api/me/push")["endpoint"])
        page.get_by_role("radio", name="Settings").check()
        switch = page.get_by_role("checkbox", name="Send notifications")
        expect(switch).to_be_checked()
        assert serious_faults(page) == []
        switch.tap()
        page.wait_for_function("() => !localStorage.serverKey")
        assert ada.get("/api/me/push")["endpoint"] is None
        expect(switch).not_to_be_checked()
    assert errors == []
