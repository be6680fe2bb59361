from contextlib import closing

import pytest

from tests.browser.german.marking import LOCALE, watch
from tests.support.browser import SMALL_PHONE


class MarkedPages:
    """Opens pages in a German browser."""

    def __init__(self, open_page):
        self._open_page = open_page
        self._pages = []
        self._unmarked, self._clipped = set(), set()

    def open(self, size=SMALL_PHONE):
        page = self._open_page(size, reduced_motion="reduce", locale=LOCALE)
        watch(page, self._unmarked, self._clipped)
        self._pages.append(page)
        return page

    def close(self):
        """A catalogue may still be on its way."""
        for page in self._pages:
            page.unroute_all(behavior="ignoreErrors")

    def faults(self):
        """The texts shown so far with a word from no catalogue, and those that were clipped."""
        for page in self._pages:
            page.evaluate("findClipped(), noteTexts([])")  # earlier notes arrive first
        return sorted(self._unmarked), sorted(self._clipped)

    def assert_all_from_catalogues(self):
        """And that none was clipped."""
        unmarked, clipped = self.faults()
        assert not unmarked + clipped, "\n".join(["From no catalogue:", *unmarked, "Clipped:", *clipped])


@pytest.fixture
def marked(open_page):
    with closing(MarkedPages(open_page)) as pages:
        yield pages
