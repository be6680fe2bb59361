"""Steps that every test of the page needs."""

import json

from tests.support.browser import PHONE

SIDEWAYS_PHONE = PHONE | {"viewport": {"width": 844, "height": 390}}
_READY_OFFER = ".guarded:not([aria-disabled]) .plain-offers button:not([aria-disabled])"
_GUARD = "tumbledown.v1.guard"


def sit_down(page, server, game, players, *, seats=None, query="", **rules):
    """Opens a table, and shows it to its host, who holds `seats` (by default, every person's)."""
    table = server.open_table(game, players, **rules)
    if seats is None:
        seats = [seat for seat, player in enumerate(players) if player == "human"]
    hold_seats(page, table, game, {seat: server.claim(table, seat) for seat in seats})
    page.goto(f"{server.url}/t/{table['id']}{query}")
    return table


def hold_seats(page, table, game, tokens):
    """Stores the host's token in the page, and those in `tokens`, which is by seat.

    The page then takes presses as fast as a test makes them, unless `set_guard` says otherwise.
    """
    page.add_init_script(f"if (location.host) localStorage['{_GUARD}'] ??= 'false'")
    held = {
        "id": table["id"],
        "game": game,
        "tokens": list(tokens.values()),
        "hostToken": table["host_token"],
        "seats": list(tokens),
    }
    key, value = json.dumps(f"tumbledown.v1.table.{table['id']}"), json.dumps(json.dumps(held))
    page.add_init_script(f"if (location.host) localStorage[{key}] ??= {value}")


def set_guard(page, on):
    """Whether a new question ignores hasty presses, as it does for players, from the next page load."""
    page.add_init_script(f"if (location.host) localStorage['{_GUARD}'] = '{json.dumps(on)}'")


def settled(page, at_least=0):
    """Waits until the page has shown this step, has no more to show and takes presses. Gives the step."""
    found = page.wait_for_function(
        """least => {
            const { step, busy } = document.querySelector('.table')?.dataset ?? {};
            if (document.querySelector('.guarded[aria-disabled]')) return false;
            return busy === 'false' && Number(step) >= least && step;
        }""",
        arg=at_least,
        polling=50,
    )
    return int(found.json_value())


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def overlap(one, other):
    """Whether two elements cover any of the same pixels."""
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[start] < b[start] + b[size] and b[start] < a[start] + a[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def leave(client, page, sign_of_absence, seconds):
    """A client leaves a server with `away_seconds=1`, and time passes on the page's installed clock."""
    client.close()
    sign_of_absence.wait_for()
    page.wait_for_timeout(1100)
    page.clock.fast_forward(seconds * 1000)


def first_offer(page):
    """The first button of the plain screen."""
    return page.locator(".plain-offers button").first


def join(page, link, name):
    """Follows an invitation to the plain screen, and takes the first free seat."""
    page.goto(link.replace("#", "?plain#"))
    page.get_by_label("Your name").fill(name)
    button(page, "Sit here").first.click()


def say(page, text):
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")


def resign(page):
    button(page, "Menu").click()
    button(page, "Resign").click()
    page.get_by_role("dialog", name="Resign?").get_by_role("button", name="Resign").click()


def play_out(*pages):
    """Each page takes the first offer of its plain screen until all show the winner's screen."""
    for _ in range(3000):
        if all(page.locator(".game-over").count() for page in pages):
            return
        for page in pages:
            page.evaluate("ready => document.querySelector(ready)?.click()", _READY_OFFER)
        pages[0].wait_for_timeout(80)
    raise AssertionError("The game didn't end.")
