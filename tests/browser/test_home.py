from playwright.sync_api import expect

from tests.browser.pages import button, first_offer, settled, sit_down
from tests.support.browser import PHONE, serious_faults


def spare_the_3d(page):
    """The plain screen costs a test a fraction of what the 3D table does."""
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")


def table_of(page, server):
    page.wait_for_url("**/t/*")
    return server.http.get("/api/tables/" + page.url.rpartition("/")[2]).json()


def test_a_game_starts_in_two_clicks_and_resumes_from_my_games(server, open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(server.url)
    button(page, "Play Throwdown").click()
    button(page, "Start the game").click()
    settled(page)
    table = table_of(page, server)
    assert [seat["bot"] for seat in table["seats"]] == [None, "casual"]
    expect(page.locator(".top-status")).to_have_text("Your turn")

    spare_the_3d(page)
    page.goto(server.url)
    saved = page.get_by_role("region", name="My games").get_by_role("link")
    expect(saved).to_contain_text("Your turn")
    page.get_by_role("link", name="My games").click()
    expect(saved).to_be_in_viewport()
    assert serious_faults(page) == []
    saved.click()
    expect(page.locator(".top-status")).to_have_text("Your turn")
    assert table_of(page, server)["id"] == table["id"]
    assert all(url.startswith((server.url, "data:", "blob:")) for url in requests)


def test_a_nameless_player_keeps_one_name_and_an_unfinished_game_says_why(server, open_page):
    page = open_page(reduced_motion="reduce")
    spare_the_3d(page)
    page.goto(server.url)
    button(page, "Play Topple Towers").click()
    expect(page.get_by_label("Your name")).to_have_attribute("placeholder", "Player 1")
    page.get_by_label("Builder").check()
    page.get_by_text("House rules").click()
    page.locator("[name=turn_limit]").fill("2")
    button(page, "Start the game").click()
    first_offer(page).click()
    expect(page.locator(".game-over")).to_contain_text("reached its turn limit", timeout=60_000)
    expect(page.locator(".log li").first).to_contain_text("Player 1")

    def log():
        return page.locator(".log li").evaluate_all("all => all.map(li => [li.textContent, li.className])")

    as_played = log()
    page.reload()
    settled(page)
    assert log() == as_played
    assert "latest" not in as_played[0][1]
    button(page, "Rematch").click()
    expect(page.locator(".plate.side-1 .name")).to_have_text("Player 1")


def test_a_faulty_house_rule_is_named_and_nothing_typed_is_lost(server, open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    spare_the_3d(page)
    page.goto(server.url)
    button(page, "Play Throwdown").click()
    page.get_by_label("Friend online").check()
    page.get_by_text("House rules").click()
    page.locator("[name=criticals]").check()
    page.locator("[name=hit]").select_option("owned")
    page.locator(".rule-members").first.locator("input").last.uncheck()
    rounds = page.locator("[name=rounds_to_win]")
    label = rounds.evaluate("field => field.labels[0].textContent")
    for typed in ("0", "1.5", ""):
        rounds.fill(typed)
        button(page, "Open the table").click()
        expect(page.get_by_role("alert")).to_contain_text(f"“{label}” must be a whole number from 1 to 10.")
        expect(rounds).to_be_focused()
    assert serious_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    rounds.fill("3")
    expect(page.locator(".problem, .faulty")).to_have_count(0)
    button(page, "Open the table").click()
    rules = table_of(page, server)["rules"]
    chosen = {"rounds_to_win": 3, "criticals": True, "hit": "owned", "dice": [4, 6, 8, 10]}
    assert {name: rules[name] for name in chosen} == chosen
    assert all("400" in error for error in page.errors)
    page.errors.clear()


def test_two_against_two_starts_from_the_suggested_rules_and_a_preset(server, open_page):
    page = open_page(reduced_motion="reduce")
    spare_the_3d(page)
    page.goto(server.url)
    button(page, "Play Brick Battles").click()
    page.get_by_label("2 against 2").check()
    page.get_by_role("group", name="Your teammate").get_by_label("Friend online").check()
    page.get_by_label("Expert").check()
    presets = page.get_by_role("group", name="Way to play")
    expect(presets.get_by_label("Classic")).to_be_checked()
    presets.get_by_label("Tower race").check()
    presets.get_by_label("Relaxed").check()
    page.get_by_role("group", name="Options from the rulebook").get_by_label("Count drinks").check()
    expect(presets.locator(":checked")).to_have_count(0)
    expect(page.locator("[name=scatter]")).to_be_hidden()
    button(page, "Open the table").click()
    table = table_of(page, server)
    chosen = {"map": "skirmish", "power_plants": True, "turn_seconds": 0, "drinking": True}
    assert {name: table["rules"][name] for name in chosen} == chosen
    seats = [(seat["taken"], seat["bot"]) for seat in table["seats"]]
    assert seats == [(True, None), (True, "expert"), (False, None), (True, "expert")]


def test_how_to_play_is_offered_once_and_the_mute_is_remembered(server, open_page):
    page = open_page(reduced_motion="reduce")
    sit_down(page, server, "throwdown", ["human", "random"], query="?plain", dice=[6])
    button(page, "New here? How to play").click()
    expect(page.locator(".lessons li").first).to_be_visible()
    expect(page.locator(".changed-rules .rule")).to_have_text(["Diced6"])
    assert serious_faults(page) == []
    page.keyboard.press("Enter")
    button(page, "Mute").click()
    page.reload()
    expect(button(page, "Turn the sound on")).to_be_visible()
    expect(button(page, "How to play")).to_be_visible()


def test_a_table_that_was_opened_during_an_outage_opens_by_itself(server, open_page):
    page = open_page(reduced_motion="reduce")
    page.route("**/api/tables/*", lambda route: route.abort())
    sit_down(page, server, "topple-towers", ["human", "human"], query="?plain", towers=2)
    expect(page.get_by_role("alert")).to_contain_text("The server isn't answering.")
    page.unroute_all()
    # They are numbered as in the drawing.
    expect(page.get_by_label("Site").locator("option")).to_have_text(["any", "1", "2"])
    page.errors[:] = [error for error in page.errors if "ERR_FAILED" not in error]


def test_damaged_storage_and_a_table_that_is_gone_are_survived(server, open_page):
    page = open_page(reduced_motion="reduce")
    page.goto(server.url)
    page.evaluate("""() => {
        localStorage['tumbledown.v1.table.a'] = '{"id": "a", "tok';
        localStorage['tumbledown.v1.table.b'] = '[3]';
        localStorage['tumbledown.v1.name'] = '7';
        localStorage['tumbledown.v1.table.c'] = '{"id": "c", "game": "throwdown", "tokens": [], "seats": []}';
    }""")
    page.reload()
    saved = page.get_by_role("region", name="My games").get_by_role("link")
    expect(saved).to_contain_text("Not on this server")
    saved.click()
    expect(page.get_by_role("heading", name="This table won't open")).to_be_visible()
    assert serious_faults(page) == []
    page.go_back()
    button(page, "Forget this game of Throwdown").click()
    button(page, "Forget it").click()
    expect(saved).to_have_count(0)
    expect(button(page, "Undo")).to_be_focused()
    assert page.evaluate("localStorage['tumbledown.v1.table.c']") is None
    button(page, "Undo").click()
    page.reload()
    expect(saved).to_have_count(1)
    assert all("404" in error for error in page.errors)
    page.errors.clear()


def test_the_catalogues_are_fetched_once_and_the_page_says_so_if_they_fail(server, open_page):
    page = open_page()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(server.url)
    expect(button(page, "Play Throwdown")).to_be_visible()
    assert requests.count(f"{server.url}/api/catalogues/en/start") == 1

    for fail in (lambda route: route.abort(), lambda route: route.fulfill(status=502, body="Bad gateway")):
        page.route("**/api/catalogues/en/start", fail)
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("Check your connection, and reload.")
    assert serious_faults(page) == []
    page.errors.clear()


def test_a_rule_that_conflicts_with_others_marks_them_all(server, open_page):
    page = open_page(reduced_motion="reduce")
    page.goto(server.url)
    button(page, "Play Topple Towers").click()
    page.get_by_text("House rules").click()
    page.locator("[name=pool]").fill("4")
    button(page, "Start the game").click()
    expect(page.locator("[name=pool]")).to_be_focused()
    expect(page.locator(".rule.faulty label")).to_have_text(
        ["Dice for each player", "Towers to win", "Dice in a tower"]
    )
    assert all("400" in error for error in page.errors)
    page.errors.clear()


def test_a_game_lasts_as_long_as_the_tab_where_storage_is_forbidden(server, open_page):
    page = open_page(reduced_motion="reduce")
    spare_the_3d(page)
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error('no') }})")
    page.goto(server.url)
    button(page, "Play Throwdown").click()
    button(page, "Start the game").click()
    expect(page.locator(".top-status")).to_have_text("Your turn")
