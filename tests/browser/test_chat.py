"""What the chat remembers, and who may be silenced."""

from playwright.sync_api import expect

from tests.browser.pages import button, say, settled, sit_down
from tests.support.browser import PHONE, serious_faults
from tests.support.club import Member


def test_a_phone_keeps_the_team_choice_the_draft_and_what_was_read(server, open_page, connect):
    page = open_page(PHONE, reduced_motion="reduce")
    table = sit_down(page, server, "brick-battles", ["human"] * 4, seats=[0], query="?plain", map="skirmish")
    enemy, friend, _ = (connect(server, table["id"], server.claim(table, seat)) for seat in (1, 2, 3))
    settled(page)
    enemy.command("say", seat=1, text="Boo")
    friend.command("say", seat=2, text="Hush", team=True)
    button(page, "Chat, 2 unread").tap()
    page.get_by_label("Only to my team").tap()
    page.get_by_label("Message").fill("Go left")
    button(page, "Close").tap()
    button(page, "Chat").tap()
    expect(page.get_by_label("Message")).to_have_value("Go left")
    button(page, "Send").tap()
    expect(page.locator(".chat li").last).to_contain_text("team Go left")
    button(page, "Close").tap()

    enemy.command("say", seat=1, text="Boo again")
    page.reload()
    button(page, "Chat, 1 unread").tap()
    expect(page.get_by_label("Only to my team")).to_be_checked()
    page.reload()
    settled(page)
    expect(button(page, "Chat")).to_be_visible()
    assert [key for key in page.evaluate("Object.keys(localStorage)") if table["id"] in key] == [
        f"tumbledown.v1.table.{table['id']}"
    ]


def test_the_host_mutes_and_unmutes_a_spectator(server, open_page):
    host, spectator = open_page(reduced_motion="reduce"), open_page(PHONE, reduced_motion="reduce")
    table = sit_down(host, server, "throwdown", ["human", "random"], query="?plain")
    spectator.goto(table["watch_url"] + "?plain")
    button(spectator, "Chat").tap()
    say(spectator, "Boo")
    button(host, "Mute Spectator").click()
    expect(button(host, "Unmute Spectator")).to_be_visible()
    assert serious_faults(host) == []
    assert not spectator.locator(".mute").count()

    spectator.reload()
    settled(spectator)
    button(spectator, "Chat").tap()
    say(spectator, "Sorry")
    expect(spectator.locator(".toast")).to_contain_text("muted")
    host.reload()
    button(host, "Unmute Spectator").click()
    expect(button(host, "Mute Spectator")).to_be_visible()
    button(spectator, "Send").tap()
    expect(host.locator(".chat li").last).to_contain_text("Sorry")


def test_a_viewer_muted_in_the_shop_cannot_chat(server, open_page):
    host, viewer = open_page(reduced_motion="reduce"), open_page(reduced_motion="reduce")
    table = sit_down(host, server, "brick-battles", ["human"] * 2, query="?plain", map="skirmish")
    button(host, "Menu").click()
    button(host, "Streaming").click()
    viewer.goto(host.get_by_label("Audience link", exact=True).input_value())
    viewer.get_by_label("Your name").fill("Troll")
    viewer.get_by_role("button", name="Future Knights").press("Enter")
    host.get_by_role("radio", name="Viewers").check()
    button(host, "Mute Troll").click()
    expect(button(host, "Unmute Troll")).to_be_visible()
    viewer.goto(table["watch_url"] + "?plain")
    settled(viewer)
    say(viewer, "Boo")
    expect(viewer.locator(".toast")).to_have_text("The host has muted you.")


def test_a_spectator_in_the_club_is_not_told_that_the_players_chat_is_empty(server, open_page):
    table = Member(server).challenge(Member(server, "Bo"), public=True)
    page = open_page(reduced_motion="reduce")
    page.goto(f"{server.url}/t/{table}?plain")
    expect(page.get_by_text("Only the players can chat here.")).to_be_visible()
    assert not page.get_by_text("Nobody has said anything yet.").count()
