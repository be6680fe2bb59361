"""Reads and steers a lesson, a puzzle or the coach, as a player would."""

from tests.browser.pages import settled


class Lesson:
    """With `touch`, buttons are tapped. Each reading waits until the page has no more to show."""

    def __init__(self, page, touch=False):
        self.page = page
        self._touch = touch

    def open(self, server, scenario_id, query=""):
        self.page.goto(f"{server.url}/learn/{scenario_id}{query}")
        self.wait()
        return self

    def wait(self, after=-1):
        """Until the learner must act or it is over, at a later step than `after`. Gives that."""
        self.page.wait_for_function(
            """after => {
                const { step, busy, waiting } = document.querySelector('.table.scenario')?.dataset ?? {};
                return busy === 'false' && waiting === 'true' && Number(step) > after;
            }""",
            arg=after,
            polling=50,
        )
        return settled(self.page)

    def prompt(self):
        """What to do now. It is empty between tries, when the remark has taken its place."""
        return self._text(".brief-prompt")

    def reason(self):
        return self._text(".brief-remark.wrong")

    def praise(self):
        return self._text(".brief-remark.right")

    def status(self):
        """`playing`, `solved`, `failed` or `shown`."""
        self.wait()
        return self.page.locator(".brief").get_attribute("data-status")

    def is_finished(self):
        self.wait()
        return self.page.locator(".what-next h2").count() > 0

    def press(self, name):
        """Next, Try again, Show me, or an offer in Text only."""
        before = self.wait()
        found = self.page.locator(".what-next, .top-bar, .plain-offers, .pieces-dock").get_by_role(
            "button", name=name, exact=True
        )
        found.tap() if self._touch else found.click()
        self.wait(before)

    def _text(self, selector):
        self.wait()
        return " ".join(self.page.locator(selector).all_inner_texts())
