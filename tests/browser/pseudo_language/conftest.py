import pytest

from tests.browser.pseudo_language.marking import use_pseudo_language
from tests.support.browser import DESKTOP


class MarkedPages:
    """Opens pages in the pseudo-language."""

    def __init__(self, open_page):
        self._open_page = open_page
        self._pages = []
        self._unmarked = set()

    def open(self, size=DESKTOP):
        page = self._open_page(size, reduced_motion="reduce")
        use_pseudo_language(page, self._unmarked)
        self._pages.append(page)
        return page

    def unmarked(self):
        """Every text that any of them has shown so far with a word from no catalogue."""
        for page in self._pages:
            page.evaluate("noteText('', '')")  # earlier notes arrive first
        return sorted(self._unmarked)

    def assert_all_from_catalogues(self):
        assert not (found := self.unmarked()), "\n".join(["From no catalogue:", *found])


@pytest.fixture
def marked(open_page):
    return MarkedPages(open_page)
