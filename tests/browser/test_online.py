"""Several devices at a table, on the plain screen."""

from playwright.sync_api import expect

from tests.browser.pages import button, first_offer, join, resign, say, settled, sit_down
from tests.support.browser import DESKTOP, PHONE, serious_faults

MARKUP = "<img src=x onerror=alert(1)>"


def host_a_duel(page, server):
    table = sit_down(page, server, "throwdown", ["human", "human"], seats=[0], query="?plain", dice=[4, 6])
    return table, page.get_by_label("Invitation link", exact=True).input_value()


def test_an_invited_friend_plays_and_chats_while_a_spectator_watches(server, open_page):
    host, guest, spectator = (open_page(size, reduced_motion="reduce") for size in (DESKTOP, PHONE, DESKTOP))
    table, link = host_a_duel(host, server)
    assert host.get_by_alt_text("QR code").evaluate("image => image.decode().then(() => true)")
    assert serious_faults(host) == []
    spectator.goto(table["watch_url"] + "?plain")
    expect(spectator.get_by_text("You are watching")).to_be_visible()
    assert not button(spectator, "Sit here").count()

    join(guest, link, MARKUP)
    settled(guest)
    assert "invite" not in guest.url
    said = ["</li><script>alert(1)</script> &amp;", "שלום 你好 🎲 **hi**"]
    button(guest, "Chat").click()
    for text in said:
        say(guest, text)
    assert serious_faults(guest) == []
    for page in (host, spectator):
        expect(page.locator(".chat li")).to_have_text([f"{MARKUP} {text}" for text in said])
        expect(page.locator(".plate.side-1")).to_contain_text(MARKUP)
        assert not page.locator("#app img[src=x], #app script").count()
    say(host, "Hello")
    expect(guest.get_by_role("dialog").get_by_role("log")).to_contain_text("Red says: Hello")
    guest.keyboard.press("Escape")
    spectator.get_by_label("Your name").fill("Cy")
    say(spectator, "Good luck")
    expect(guest.locator(".chat-preview")).to_have_text("Cy watching Good luck")
    expect(button(guest, "Chat, 1 unread")).to_be_visible()
    expect(host.locator(".chat li").last).to_contain_text("Cy watching Good luck")

    first_offer(host).click()
    assert settled(spectator, 1) == 1
    assert not spectator.locator(".plain-offers button").count()
    resign(guest)
    expect(host.locator(".game-over h2")).to_have_text("You win!")
    expect(spectator.locator(".game-over h2")).to_have_text("Red wins")
    button(host, "Rematch").click()
    expect(host.locator(".lobby h2")).to_have_text(f"Waiting for {MARKUP}")
    button(guest, "Join the rematch").click()
    button(spectator, "Watch the rematch").click()
    for page in (host, guest, spectator):
        expect(page.locator(".plate.side-0")).to_contain_text(MARKUP)
    expect(guest.locator(".plate.side-0")).to_contain_text("you")


def test_the_host_removes_a_guest_locks_the_table_and_seats_a_bot(server, open_page):
    host, guest = open_page(reduced_motion="reduce"), open_page(reduced_motion="reduce")
    table, link = host_a_duel(host, server)
    join(guest, link, "Bea")
    settled(host)
    button(host, "Menu").click()
    expect(host.locator(".seats li").last).to_contain_text("Connected")
    host.get_by_label("Lock the table").click()
    expect(host.get_by_label("Lock the table")).to_be_checked()
    button(host, "Remove Bea").click()
    button(host, "Remove").click()
    expect(guest.get_by_role("alert")).to_have_text("The host has removed you from this table.")
    guest.goto(table["watch_url"])
    expect(guest.get_by_role("alert")).to_have_text("The host has locked this table.")
    settled(host, 2)  # a bot has taken the seat, and has chosen
    first_offer(host).click()
    assert settled(host, 3) >= 3

    host_a_duel(host, server)
    expect(host.get_by_label("Bot level").locator("option")).to_have_text(["Casual", "Expert"])
    host.get_by_label("Bot level").select_option("expert")
    button(host, "Seat a bot").click()
    expect(host.locator(".plate.side-1")).to_contain_text("Expert")


def test_team_chat_stays_in_the_team_and_obeys_the_silence_rule(server, open_page, connect):
    page = open_page(reduced_motion="reduce")
    table = sit_down(page, server, "brick-battles", ["human"] * 4, seats=[0], query="?plain", map="skirmish")
    others = [connect(server, table["id"], server.claim(table, seat)) for seat in (1, 2, 3)]
    settled(page)
    page.get_by_label("Only to my team").check()
    say(page, "Go left")
    expect(page.locator(".chat li")).to_contain_text("team Go left")
    for other in others:
        other.sync()
    assert ["Go left" in str(other.frames) for other in others] == [False, True, False]

    page.get_by_role("button", name="Quick").click()
    for other in others:
        assert other.act({"type": "quick-set-up"})["type"] == "ack"
    others[1].until(lambda: others[1].update["step"] == 4)
    # Whichever team is first, the page's team is the last to end its Movement.
    for other in [others[1]] if 0 in others[1].update["to_act"] else [others[0], others[2], others[1]]:
        other.sync()
        assert other.act({"type": "end-turn"})["type"] == "ack"
    settled(page, others[1].update["step"])
    expect(button(page, "Send")).to_be_enabled()
    button(page, "End the turn").click()
    expect(page.get_by_text("Your team may talk only on its own turn")).to_be_visible()
    expect(button(page, "Send")).to_be_disabled()
