"""What a release's page leaves in a browser's storage."""

import json
from typing import Any

from playwright.sync_api import sync_playwright

from tests.support import browser
from tests.support.server import Server

# The tables that this browser has played at, and its seat at each.
SEATS = {"finished": 0, "rematched": 1, "teams": 2, "clock": 0, "sealed": 1}


def stored_after_visits(server: Server, tables: dict[str, Any]) -> Any:
    """The browser is given its tokens and a viewer's secret. The page writes all the rest."""
    with sync_playwright() as playwright:
        page = browser.new_page(browser.launch(playwright), reduced_motion="reduce")

        def give(name: str, value: object) -> None:
            entry = [f"tumbledown.v1.{name}", json.dumps(value)]
            page.evaluate("entry => localStorage.setItem(...entry)", entry)

        page.goto(server.url)
        give("viewer", tables["audience"]["viewers"]["Ann"])
        for name, seat in SEATS.items():
            table = tables[name]
            held = {"id": table["id"], "tokens": [table["tokens"][seat]], "seats": [seat]}
            held["game"] = server.http.get(f"/api/tables/{table['id']}").json()["game"]
            held["hostToken"] = table["host_token"] if seat == 0 else None
            give(f"table.{table['id']}", held)
            page.goto(f"{server.url}/t/{table['id']}?plain")
            page.wait_for_function(
                "key => !['Waiting for players', undefined].includes(JSON.parse(localStorage[key]).standing)",
                arg=f"tumbledown.v1.table.{table['id']}",
            )
        page.get_by_role("button", name="Mute").click()
        waiting = tables["waiting"]
        page.goto(f"{server.url}/t/{waiting['id']}?plain#invite={waiting['invite']}")
        page.get_by_label("Your name").fill("Bo 大砲")
        return page.evaluate("({...localStorage})")
