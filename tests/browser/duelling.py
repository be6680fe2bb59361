"""What a person does at the Throwdown page."""

import re

from playwright.sync_api import expect

from tests.browser.pages import settled

CALM = {"reduced_motion": "reduce"}
# Presses Enter through each pause, as an impatient player does, until there is something to decide.
NEXT_DECISION = """after => {
    const { step, busy } = document.querySelector('.table')?.dataset ?? {};
    if (document.querySelector('.game-over')) return 'over';
    if (/^(Continue|We're looking)/.test(document.querySelector('.duel-confirm')?.textContent)) {
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
    }
    if (busy !== 'false' || Number(step) <= after) return false;
    if (document.querySelector('.curtain')) return 'curtain';
    return document.querySelector('.duel')?.dataset.phase;
}"""


def next_decision(page, after=-1):
    return page.wait_for_function(NEXT_DECISION, arg=after, polling=30).json_value()


def confirm(page, keys=("Enter",)):
    """Presses the keys that make a move, and gives the kind of decision that comes next."""
    step = settled(page)
    for key in keys:
        page.keyboard.press(key)
    return next_decision(page, step)


def values(page, seat):
    """What the page shows of a seat's dice: 0 for a discard, -1 for a covered die."""
    shown = page.locator(f"[data-seat='{seat}'][data-die]")
    return dict(shown.evaluate_all("all => all.map(each => [+each.dataset.die, +each.dataset.value])"))


def log_text(page):
    page.locator(".last-line").press("Enter")
    text = page.locator("dialog .log").text_content()
    page.keyboard.press("Escape")
    expect(page.locator("dialog .log")).to_have_count(0)
    return text


def die(page, sides):
    return page.get_by_role("button", name=re.compile(f"^d{sides},"))


def space(page, title):
    return page.get_by_role("button", name=re.compile(f"^{title}:"))
