import asyncio
from contextlib import closing

from tests.support.faults.clients import TABLES, play_through_faults
from tests.support.faults.site import FAULTS, Site


def test_nothing_is_lost_doubled_or_leaked_through_one_fault_of_each_kind(tmp_path, postgres):
    with closing(Site(tmp_path, postgres, seed=1)) as site:
        asyncio.run(play_through_faults(site, len(FAULTS), longest_freeze=2, seed=1))
    assert [site.tally[fault] for fault in FAULTS] == [1] * len(FAULTS)
    assert site.tally["matches ended"] >= len(TABLES)
    assert site.tally["pledges: acknowledged"] > 0
