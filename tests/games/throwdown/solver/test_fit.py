"""Fits for other dice and costs. These are brief: a benchmark judges whole ones."""

import numpy as np
import pytest
from threadpoolctl import threadpool_limits

from tests.games.throwdown.duel import hand
from tumbledown.core.solving import SolverListener
from tumbledown.games.throwdown.solver import fit as fitting
from tumbledown.games.throwdown.solver import network, sources
from tumbledown.games.throwdown.solver.fit import Effort
from tumbledown.games.throwdown.solver.hands import hands_of
from tumbledown.games.throwdown.solver.variant import Variant


@pytest.fixture
def effort(tmp_path, monkeypatch):
    monkeypatch.setenv("TUMBLEDOWN_CACHE", str(tmp_path))
    return lambda *figures: monkeypatch.setattr(fitting, "QUICK", Effort(*figures))


def test_a_fit_nears_the_exact_table(effort):
    effort(8, 30, 15, 3e-3)
    variant = Variant((4, 6), hit="none")
    fitted, exact = (
        sources.fitted_evaluator(variant, SolverListener()),
        sources.exact_evaluator(variant, SolverListener()),
    )
    for position in ("d4=-1 d6=-1 vs d6=-1", "d4=4 d6=-1 vs d4=1 d6=-1", "d4=-1 vs d6=-1"):
        hands = [hand(side) for side in position.split(" vs ")]
        assert fitted.worth(*hands) == pytest.approx(exact.worth(*hands), abs=0.1)


def test_a_fit_is_the_same_when_made_when_cached_and_when_rebuilt(effort, tmp_path, monkeypatch, caplog):
    effort(2, 4, 3, 1e-3)
    variant = Variant((4, 6), clash="card")
    made = sources.fitted_evaluator(variant, SolverListener()).values
    with monkeypatch.context() as patch:
        patch.setattr(fitting, "fit", None)
        assert np.array_equal(sources.fitted_evaluator(variant, SolverListener()).values, made)
    (path,) = tmp_path.rglob("*.npz")
    path.write_bytes(path.read_bytes()[:-100])
    with threadpool_limits(2):
        assert np.array_equal(sources.fitted_evaluator(variant, SolverListener()).values, made)
    assert "is damaged" in caplog.text


def test_gradients_match_finite_differences():
    rng, hands = np.random.default_rng(0), hands_of(Variant())
    weights = [layer.astype(float) for layer in network.random_weights(rng)]
    inputs = network.features(hands, rng.choice(hands.holding(0b10111), 6))
    labels = rng.uniform(-1, 1, (2, 3, 3))
    labels -= labels.swapaxes(1, 2)
    nudges = [1e-8 * rng.standard_normal(layer.shape) for layer in weights]

    def error(layers):
        p, q = np.split(network.forward(layers, inputs)[-1].reshape(2, 3, -1), 2, axis=2)
        return np.mean((p @ q.swapaxes(1, 2) - q @ p.swapaxes(1, 2) - labels) ** 2) / 4

    slopes = network.gradients(weights, inputs, labels)
    expected = sum((slope * nudge).sum() for slope, nudge in zip(slopes, nudges, strict=True))
    moved = error([layer + nudge for layer, nudge in zip(weights, nudges, strict=True)]) - error(weights)
    assert moved == pytest.approx(expected, rel=1e-3)
