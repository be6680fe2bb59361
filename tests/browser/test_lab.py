import json

from playwright.sync_api import expect

from tests.support.browser import PHONE, serious_faults

# The lab gives way to everything else on the machine, other tests included.
PATIENCE = 240_000


def test_a_sweep_is_run_from_the_keyboard_and_survives_a_reload(server, open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    page.goto(f"{server.url}/lab?game=topple-towers")
    for label in ("Bot", "Against"):
        page.get_by_role("combobox", name=label, exact=True).select_option("builder")
    page.get_by_role("button", name="Compare a house rule").press("Enter")
    page.get_by_role("combobox", name="Compare").select_option(label="Most turns in a game")
    page.get_by_label("Games").fill("12")
    page.get_by_label("At these values").fill("500, lots")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("whole number")
    page.errors.clear()

    page.get_by_label("At these values").fill("500, 2")
    page.get_by_label("Games").press("Enter")
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    expect(page.locator(".lab-findings")).to_contain_text(
        "turn_limit=2 The game doesn't end", timeout=PATIENCE
    )
    expect(page.get_by_role("heading", name="Topple Towers")).to_be_focused()
    assert page.locator(".lab-card img").first.evaluate(
        "image => image.decode().then(() => image.naturalWidth)"
    )
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert serious_faults(page) == []

    page.get_by_label("At these values").fill("500, typo")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("whole number")
    expect(page.locator(".lab-answer")).to_contain_text("unfinished games up from 0% to 100%")
    page.errors.clear()

    page.reload()
    expect(page.get_by_label("At these values")).to_have_value("500, typo")
    expect(page.get_by_label("Games")).to_have_value("12")
    with page.expect_download() as download:
        page.get_by_role("link", name="JSON").click()
    assert [one["unfinished"] for one in json.loads(download.value.path().read_text())["variants"]] == [0, 12]


def test_rules_are_tuned_by_touch_printed_and_played(server, open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    page.goto(f"{server.url}/lab?game=topple-towers")
    page.get_by_role("radio", name="Worth").tap()
    expect(page.get_by_role("checkbox", name="Flick", exact=True)).to_be_visible()
    page.get_by_role("radio", name="Tune").tap()
    for label in ("Bot", "Against"):
        page.get_by_role("combobox", name=label, exact=True).select_option("builder")
    for last_of_its_kind in ("Don't search", "Remove goal 1"):
        expect(page.get_by_role("button", name=last_of_its_kind)).to_be_disabled()
    page.get_by_role("combobox", name="Search").select_option(index=4)
    page.get_by_label("Among these values").fill("1..3")
    page.get_by_label("Should be").fill("0.5")
    page.get_by_label("Games a trial").fill("8")
    page.get_by_role("button", name="Search the rules").tap()
    expect(page.locator(".lab-answer")).to_contain_text("height=1.", timeout=PATIENCE)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert serious_faults(page) == []

    page.emulate_media(media="print")
    expect(page.locator(".lab-form")).to_be_hidden()
    expect(page.locator(".lab-answer")).to_have_css("color", "rgb(0, 0, 0)")
    page.emulate_media(media="screen")

    with page.expect_download() as download:
        page.get_by_role("link", name="Rule file").tap()
    assert "height = 1" in download.value.path().read_text()
    with page.expect_request("**/api/tables") as opened:
        page.get_by_role("button", name="Play these rules").tap()
    assert opened.value.post_data_json["rules"]["height"] == 1
    page.wait_for_url("**/t/*")


def test_the_review_panel_leads_to_the_costliest_decision(server, open_page, tumbledown, tmp_path):
    tumbledown("play", "throwdown", "--players", "random,random", "--seed", 2, "--record", "match.jsonl")
    page = open_page(reduced_motion="reduce")
    page.goto(f"{server.url}/replay")
    page.locator("input[type=file]").set_input_files(tmp_path / "match.jsonl")
    with page.expect_request("**/api/lab/jobs/*") as asked:
        page.get_by_text("Review", exact=True).click()
    page.locator(".review-costliest .review-moment").first.press("Enter", timeout=PATIENCE)

    review = server.http.get(asked.value.url).json()["review"]
    worst = next(one for one in review["mistakes"] if one["seat"] == 0)
    expect(page.locator(".moment-card")).to_contain_text(worst["better"][0]["label"])
    expect(page.locator(".replay")).to_have_attribute("data-step", str(worst["step"] - 1))
    page.get_by_label("Who was likely to win").press("End")
    expect(page.locator(f".review-legend.side-{review['winner']}")).to_contain_text("100%")
    assert serious_faults(page) == []

    page.set_viewport_size(PHONE["viewport"])
    page.get_by_role("dialog").locator(".review-costliest .review-moment").first.click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".game-area [data-better-move]").first).to_be_attached()
    expect(page.locator(".duel-count")).to_have_text(worst["moment"])
    board, words = (page.locator(one).bounding_box() for one in (".game-area", ".moment-card"))
    assert board["height"] > 500
    assert board["y"] + board["height"] <= words["y"]
