import json
import os
import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, settled
from tests.support.browser import PHONE, serious_faults
from tests.support.long_battle import long_battle

UPLOADS_OUTLAST_EVERY_TIMEOUT = """
    const [timed, usualFetch] = [new WeakSet(), fetch];
    AbortSignal.timeout = () => {
        const { signal } = new AbortController();
        timed.add(signal);
        return signal;
    };
    window.fetch = (path, options) =>
        String(path).startsWith('/api/replays') && timed.has(options.signal)
            ? Promise.reject(new DOMException('', 'TimeoutError'))
            : usualFetch(path, options);
"""


@pytest.fixture
def finished(server, connect):
    """A finished table's id, and its replay."""
    table = server.open_table("throwdown", ["human", "human"], dice=[4, 6, 8])
    connect(server, table["id"], server.claim(table, 0, "Ann"), server.claim(table, 1, "Bea")).play_on(
        random.Random(1)
    )
    return table["id"], server.http.get(f"/api/tables/{table['id']}/replay").json()["updates"]


def test_a_replay_plays_pauses_and_scrubs(server, open_page, finished):
    table_id, updates = finished
    page = open_page(reduced_motion="reduce")
    page.goto(f"{server.url}/t/{table_id}/replay?plain")
    assert settled(page) == 0
    assert serious_faults(page) == []
    button(page, "Play").click()
    settled(page, 1)
    button(page, "Pause").click()
    paused_at = settled(page)
    page.wait_for_timeout(700)
    assert settled(page) == paused_at

    for step in (len(updates) - 1, 2):
        page.get_by_role("slider").fill(str(step))
        expect(page.locator(".table")).to_have_attribute("data-step", str(step))
        assert page.locator("pre").text_content().split() == updates[step]["sights"][0]["text"].split()
        told = [told["text"] for update in updates[: step + 1] for told in update["sights"][0]["events"]]
        # Only the page's log words a declined choice.
        logged = [
            re.sub(r"^\w+ chooses to .*?\. ", "", line)
            for line in page.locator(".log li").all_text_contents()
        ]
        assert logged == [text for text in told if text][-300:]
    button(page, "Step forward").click()
    assert settled(page, 3) == 3
    button(page, "Step back").click()
    expect(page.locator(".table")).to_have_attribute("data-step", "2")


def test_a_downloaded_record_opens_and_a_cut_off_one_says_so(server, open_page, finished, tmp_path):
    table_id, updates = finished
    page = open_page(PHONE, reduced_motion="reduce")
    page.goto(f"{server.url}/t/{table_id}?plain")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    record = download.value.path().read_bytes()

    page.goto(f"{server.url}/replay?plain")
    cut_off, edited = tmp_path / "cut.jsonl", tmp_path / "edited.txt"
    cut_off.write_bytes(record[:-20])
    edited.write_bytes(b"\xef\xbb\xbf" + record.replace(b"\n", b"\r\n\r\n"))
    page.get_by_label("Choose a record").set_input_files(cut_off)
    expect(page.get_by_role("alert")).to_contain_text("cut off")
    assert serious_faults(page) == []
    assert all("400" in error for error in page.errors)
    page.errors.clear()

    page.get_by_label("Choose a record").set_input_files(edited)
    expect(page.locator(".top-status")).to_contain_text("Ann against Bea")
    page.get_by_role("slider").fill(str(len(updates) - 1))
    expect(page.locator(".top-status")).to_contain_text(
        ["Ann wins", "Bea wins"][updates[-1]["result"]["winner"]]
    )


@pytest.mark.timeout(600)
def test_a_long_battle_opens_though_other_requests_would_time_out(server, open_page, tmp_path):
    """`TUMBLEDOWN_ROUNDS=200` tries the longest that the rules allow, which takes a minute."""
    rounds = int(os.environ.get("TUMBLEDOWN_ROUNDS", "10"))
    (file := tmp_path / "long.jsonl").write_bytes(long_battle(rounds=rounds))
    assert json.loads(file.read_bytes().splitlines()[-1])["turns"] == rounds
    last = len(file.read_bytes().splitlines()) - 2
    page = open_page(reduced_motion="reduce")
    page.add_init_script(UPLOADS_OUTLAST_EVERY_TIMEOUT)
    page.goto(f"{server.url}/replay?plain")
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("slider").fill(str(last), timeout=500_000)
    expect(page.locator(".table")).to_have_attribute("data-step", str(last))
    expect(page.locator("pre")).to_contain_text("The battle is over.")
