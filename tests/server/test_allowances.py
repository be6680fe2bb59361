import time

from tumbledown.server.limits import Allowances


def test_a_key_is_remembered_only_until_its_allowance_has_refilled(monkeypatch):
    now = [0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    allowances = Allowances(1, 60)
    for now[0] in range(500):
        assert allowances.take(now[0])
        assert now[0] < 59 or not allowances.take(now[0] - 59)
    assert len(allowances._each) <= 121
