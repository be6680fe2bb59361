"""Steps that the tests of the club's pages share."""

import json
from pathlib import Path

from tests.browser.pages import button, set_guard

_STORED_PROFILE = json.loads(Path(__file__).with_name("stored-profile-1.json").read_bytes())
# The club sends a player to a table without `?plain`, and a 3D scene would be most of a test's cost.
_NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"


def prepare(page, member=None):
    """The page shows games in words, and takes presses at once. With a member, it starts signed in."""
    set_guard(page, on=False)
    page.add_init_script(_NO_WEBGL)
    if member:
        stored = json.dumps(_STORED_PROFILE | {"id": member.id, "name": member.name, "key": member.key})
        page.add_init_script(
            f"if (location.host && !sessionStorage.begun) "
            f"sessionStorage.begun = localStorage['tumbledown.v1.profile'] = {json.dumps(stored)}"
        )
    return page


def pick_name(page, name):
    """In the dialog that asks for one. Gives the recovery key."""
    page.get_by_label("Your name").fill(name)
    button(page, "That's me").click()
    recovery = page.get_by_role("textbox", name="Your recovery key").input_value()
    button(page, "I've kept it").click()
    return recovery


def choose(page, *labels):
    for label in labels:
        page.get_by_role("radio", name=label, exact=True).check()


def go(page, path):
    """As the page's own links do, with no reload."""
    page.evaluate("to => (history.pushState(null, '', to), dispatchEvent(new Event('popstate')))", path)


def look_again(page):
    """Has the page ask the server now, as it does when its tab is shown again."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def forgive(page, status):
    page.errors[:] = [error for error in page.errors if f"status of {status}" not in error]
