"""The shell's screens. They are driven by classes and roles, since their words are marked."""

from random import Random

from playwright.sync_api import expect

from tests.browser.pages import leave, settled, sit_down
from tests.support.browser import DESKTOP, LABEL_IN_NAME, serious_faults

# A review gives way to everything else on the machine, other tests included.
REVIEW_MS = 240_000


def close_dialog(page):
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def chat(page, text):
    page.locator(".chat-form > input").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".chat li").last).to_contain_text(text)


def hide_examples(page, server):
    """A game with no catalogue, such as Pig, is rightly in English."""
    games = [game for game in server.http.get("/api/games").json() if game["catalogue"]]
    page.route("**/api/games", lambda route: route.fulfill(json=games))


def go_home(page, server):
    hide_examples(page, server)
    page.goto(server.url)


def forgive_refusals(page):
    page.errors[:] = [error for error in page.errors if "status of 4" not in error]


def test_words_that_are_clipped_or_from_no_catalogue_are_found(server, marked):
    page = marked.open()
    page.route(
        "**/extra.css",
        lambda route: route.fulfill(body='p::after { content: "styled" }', content_type="text/css"),
    )
    page.goto(f"{server.url}/replay")
    page.locator(".drop").wait_for()
    marked.assert_all_from_catalogues()
    page.add_style_tag(url="/extra.css")
    page.evaluate("""async () => {
        const passing = document.body.appendChild(document.createElement('p'));
        passing.append('passing');
        await null;
        passing.firstChild.data = 'changed';
        passing.ariaLabel = 'heard';
        await null;
        passing.remove();
        document.title = 'tab';
        document.createElement('canvas').getContext('2d').fillText('drawn', 0, 0);
    }""")
    found = {line.rpartition(": ")[2] for line in marked.faults()[0]}
    assert found == {"styled", "passing", "changed", "heard", "tab", "drawn"}
    page.evaluate("""() => {
        const add = (tag, words, style) => {
            const element = Object.assign(document.createElement(tag), { textContent: words, style });
            return document.querySelector('main').appendChild(element);
        };
        add('p', 'fits', 'overflow: hidden');
        add('p', 'cut', 'width: 9px; overflow: hidden');
        add('p', 'low', 'height: 5px; overflow: hidden');
        add('button', 'spilt', 'width: 9px; padding: 0');
        add('p', 'off', 'position: relative; left: 350px');
        add('input', '', 'width: 30px').placeholder = 'hint';
    }""")
    assert {line.rpartition(": ")[2] for line in marked.faults()[1]} == {"cut", "low", "spilt", "off", "hint"}


def test_home_and_its_errors(server, marked):
    page = marked.open()
    go_home(page, server)
    page.locator(".game-card").first.wait_for()
    assert serious_faults(page, LABEL_IN_NAME) == []
    for card in range(3):
        page.locator(".game-card .quiet").nth(card).click()
        close_dialog(page)
        page.locator(".game-card-play").nth(card).click()
        for choice in page.get_by_role("radio").all()[::-1]:
            choice.check()
        for fold in page.locator(".house-rules summary").all():
            fold.click()
        if page.locator(".house-rules > details").count() > 1:
            page.locator(".handicap-fields [type=radio]").last.check()
        page.locator(".rule [type=number]").first.fill("-1")
        page.locator("dialog [type=submit]").click()
        expect(page.locator(".rule.faulty")).to_have_count(1)
        close_dialog(page)

    sit_down(page, server, "throwdown", ["human", "random"], query="?plain", dice=[4])
    settled(page)
    page.goto(server.url)
    page.locator(".my-games li button").click()
    close_dialog(page)

    for address in ("/t/0.0", "/t/0", "/t/0/replay", "/t/0/audience"):
        page.goto(server.url + address)
        page.locator(".dead-end .problem").wait_for()
    page.goto(f"{server.url}/replay")
    page.locator("[type=file]").set_input_files({"name": "0", "mimeType": "text/plain", "buffer": b""})
    page.locator(".problem").wait_for()
    forgive_refusals(page)
    marked.assert_all_from_catalogues()


def test_the_lobby_chat_and_menu(server, marked):
    host, guest, spectator = marked.open(DESKTOP), marked.open(), marked.open(DESKTOP)
    table = sit_down(host, server, "throwdown", ["human"] * 2, seats=[0], query="?plain", turn_seconds=600)
    host.locator(".invitation button").click()
    host.locator(".toast").wait_for()
    spectator.goto(table["watch_url"] + "?plain")
    spectator.locator(".lobby").wait_for()
    guest.goto(table["invite_url"].replace("#", "?plain#"))
    guest.locator(".lobby form").wait_for()
    assert serious_faults(guest) == []
    guest.locator(".seats .primary").click()
    settled(guest)

    chat(host, "Γεια")
    chat(spectator, "Καλή τύχη")
    guest.locator(".table-below .square").click()
    chat(guest, "Ευχαριστώ")
    close_dialog(guest)
    guest.locator(".last-line").click()
    close_dialog(guest)

    for control in (".menu-actions button >> nth=0", ".menu-actions button >> nth=-1", ".seats button"):
        host.locator(".top-start button").click()
        host.locator(control).click()
        expect(host.locator(".menu-actions")).to_have_count(0)
        close_dialog(host)
    guest.locator(".top-start button").click()
    guest.locator(".menu-actions button").last.click()
    guest.locator("dialog .danger").click()
    host.locator(".game-over .primary").click()
    host.locator(".lobby").wait_for()
    spectator.locator(".game-over .square").click()
    guest.locator(".game-over .primary").click()
    settled(host)

    host.locator(".top-start button").click()
    host.locator(".lock input").first.click()
    host.locator(".seats button").click()
    host.locator("dialog .danger").click()
    spectator.goto(host.url)
    for page in (guest, spectator):
        page.locator(".dead-end .problem").wait_for()
    forgive_refusals(spectator)
    marked.assert_all_from_catalogues()


def test_pauses_mutes_stand_ins_and_a_rematch(start_server, marked, connect):
    server = start_server("--limit", "away_seconds=1")
    host, late = marked.open(DESKTOP), marked.open(DESKTOP)
    host.clock.install()
    table = sit_down(host, server, "throwdown", ["human"] * 2, seats=[0], query="?plain", turn_seconds=600)
    rival = connect(server, table["id"], server.claim(table, 1))
    late.goto(table["invite_url"].replace("#", "?plain#"))
    late.locator(".notice").wait_for()
    chat(late, "Γεια")
    host.locator(".mute").click()
    host.locator(".mute.muted").click()

    host.locator(".clock button").click()
    host.locator(".notice.pause").wait_for()
    rival.command("pause", paused=False)
    expect(host.locator(".notice.pause")).to_have_count(0)
    rival.command("pause")
    host.locator(".notice.pause .primary").click()
    host.locator(".clock.paused").wait_for()
    host.locator(".notice.pause .primary").click()

    leave(rival, host, host.locator(".plate .warn"), 60)
    host.locator(".notice:not(.pause) .small").click()
    settled(host, 2)
    host.locator(".top-start button").click()
    host.locator(".menu-actions button").last.click()
    host.locator("dialog .danger").click()
    host.locator(".game-over .primary").click()
    host.locator(".lobby").wait_for()
    host.clock.fast_forward(60_000)
    host.locator(".seats .row > button:not([aria-label])").click()
    host.locator(".invitation").wait_for()
    go_home(host, server)
    expect(host.locator(".my-games li")).to_have_count(2)
    marked.assert_all_from_catalogues()


def test_a_review(server, marked, connect):
    table = server.open_table("throwdown", ["human"] * 2, dice=[4, 6, 8])
    connect(server, table["id"], server.claim(table, 0), server.claim(table, 1)).play_on(Random(1))
    page = marked.open()
    page.goto(f"{table['watch_url']}/replay?plain#review")
    page.locator(".review-numbers summary").click(timeout=REVIEW_MS)
    assert serious_faults(page) == []
    page.locator(".review-costliest .review-moment").first.click()
    marked.assert_all_from_catalogues()


def test_the_learn_page_and_a_puzzle(server, marked):
    page = marked.open()
    hide_examples(page, server)
    page.goto(f"{server.url}/learn?plain")
    page.locator("#throwdown .learn-puzzle").first.click()
    settled(page, 1)
    page.locator(".top-start .square").click()
    close_dialog(page)
    page.locator(".top-end .small").first.click()
    page.locator(".brief[data-status=shown]").wait_for()
    page.locator(".what-next .plain").click()
    page.locator(".what-next h2").wait_for()
    assert serious_faults(page) == []
    marked.assert_all_from_catalogues()


def test_the_columns_of_a_duel_in_words_line_up(server, open_page):
    page = open_page(locale="de-DE")
    sit_down(page, server, "throwdown", ["human", "casual"], query="?plain", dice=[4])
    settled(page)
    _, dice, *hands = page.locator("pre").text_content().splitlines()
    assert [hand[dice.index("4")] in "1234" for hand in hands] == [True, True]
