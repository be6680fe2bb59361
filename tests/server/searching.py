"""A game with a bot that searches until it is told to stop."""

import time

from tests.lab.tiny import Race
from tumbledown.core.bots import Bot


def wait_for_file(path):
    deadline = time.monotonic() + 50
    while not path.exists():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Searcher(Bot):
    """Its view is a path. It makes the file `begun` beside that, and searches until the path exists."""

    searches = True

    def choose(self, decision, rng):
        decision.view.with_name("begun").touch()
        wait_for_file(decision.view)
        return decision.offers[0].action


class RaceWithASearch(Race):
    def bots(self):
        return {"searcher": Searcher}
