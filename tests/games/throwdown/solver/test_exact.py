"""Exact tables: their values, and how they are kept."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tumbledown.core.solving import SolverListener
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.solver import exact, iteration
from tumbledown.games.throwdown.solver.answers import ThrowdownSolver
from tumbledown.games.throwdown.solver.array_files import path_of
from tumbledown.games.throwdown.solver.variant import Variant

SMALL = Variant((4, 6))


class Listener(SolverListener):
    """With `stop`, it raises that in the third sweep."""

    def __init__(self, stop=None):
        self.said, self.steps, self.stop = [], set(), stop

    def announce(self, text):
        self.said.append(text)

    def advance(self, step, done):
        assert 0 < done < 1.000001
        self.steps.add(step)
        if self.stop and step.startswith("Sweep 3"):
            raise self.stop


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TUMBLEDOWN_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def slow(monkeypatch):
    """Treats the small set as it would four dice."""
    monkeypatch.setattr(Variant, "is_quick", False)


@pytest.mark.parametrize(
    ("rules", "position", "chance"),
    [
        ({"dice": (4, 6)}, "d4=2 d6=2 vs d4=2 d6=6", 0.08093525),
        ({"dice": (4, 6)}, "d4=4 d6=1 vs d6=2", 1),
        ({}, "d4=3 d6=4 d8=6 vs d4=3 d6=4 d8=3", 0.57000436),
        ({}, "d4=4 d6=5 vs d4=3 d6=6 d8=5", 0.00968888),
        ({"hit": "none"}, "d4=2 d6=2 vs d4=4 d6=3 d8=1", 0.5),
        ({"hit": "none"}, "d8=7 vs d4=2 d6=3 d8=2", 0),
        ({"riposte_counters": True}, "d4=1 d6=4 d8=4 vs d6=5 d8=6", 0.52279983),
    ],
)
def test_known_values(rules, position, chance):
    (solution,) = ThrowdownSolver(ThrowdownRules(**{"dice": (4, 6, 8)} | rules)).solve(
        [position], SolverListener()
    )
    assert solution.exact
    assert solution.win_chance == pytest.approx(chance, abs=1e-6)
    assert sum(option.share for option in solution.strategy) == pytest.approx(1)
    assert [option.win_chance for option in solution.strategy] == pytest.approx(
        [chance] * len(solution.strategy), abs=1e-6
    )


def test_the_table_is_the_same_on_any_number_of_threads_and_from_the_cache(cache, monkeypatch):
    monkeypatch.setattr(iteration, "_POSITIONS_A_TASK", 30)
    alone = exact.exact_table(SMALL, SolverListener(), threads=1)
    listener = Listener()
    assert np.array_equal(exact.exact_table(SMALL, listener), alone)
    assert not listener.steps
    path_of(f"table-{SMALL.name}").unlink()
    assert np.array_equal(exact.exact_table(SMALL, SolverListener(), threads=3), alone)


def test_callers_at_the_same_time_share_one_solve(cache):
    listeners = [Listener() for _ in range(3)]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda listener: exact.exact_table(SMALL, listener), listeners))
    assert sum(bool(listener.steps) for listener in listeners) == 1


@pytest.mark.parametrize("stop", [KeyboardInterrupt, SystemExit], ids=["ctrl-c", "with no last save"])
def test_a_long_solve_says_what_to_expect_and_resumes(cache, slow, monkeypatch, stop):
    whole = Listener()
    expected = exact.exact_table(SMALL, whole)
    assert "Expect about 1 minute and 200 MB" in whole.said[0]
    path_of(f"table-{SMALL.name}").unlink()

    if stop is SystemExit:
        monkeypatch.setattr(exact, "_SECONDS_BETWEEN_SAVES", 0)
        monkeypatch.setattr(exact, "monotonic", lambda: 0)
    with pytest.raises(stop):
        exact.exact_table(SMALL, Listener(stop))
    assert exact.stored_table(SMALL) is None

    rest = Listener()
    np.testing.assert_allclose(exact.exact_table(SMALL, rest), expected, atol=1e-6)
    assert "Carrying on" in rest.said[1]
    assert len(rest.steps) < len(whole.steps)
    assert [path.stem for path in cache.rglob("*.npz")] == [f"table-{SMALL.name}"]


@pytest.mark.parametrize("damage", ["empty", "cut short", "one bit", "another table"])
def test_a_damaged_table_is_rebuilt(cache, caplog, damage):
    expected = exact.exact_table(SMALL, SolverListener())
    path, other = path_of(f"table-{SMALL.name}"), Variant((4, 6), hit="none")
    exact.exact_table(other, SolverListener())
    data = path.read_bytes()
    middle = len(data) * 3 // 5
    damaged = {
        "empty": b"",
        "cut short": data[:middle],
        "one bit": data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :],
        "another table": path_of(f"table-{other.name}").read_bytes(),
    }
    path.write_bytes(damaged[damage])
    assert np.array_equal(exact.exact_table(SMALL, SolverListener()), expected)
    assert "is damaged" in caplog.text
    assert np.array_equal(exact.stored_table(SMALL), expected)


def test_it_answers_where_no_cache_can_be_written(cache, caplog):
    cache.write_text("a file, where the folder belongs")
    assert exact.exact_table(SMALL, SolverListener()).any()
    assert "Can't keep" in caplog.text
