from collections import Counter
from random import Random

import numpy as np
import pytest
from scipy import stats

from tumbledown.lab.figures import even_odds_p, holm, mean_of, quantile, quantile_figure, share


@pytest.mark.parametrize(("hits", "count"), [(0, 1), (0, 40), (3, 10), (5, 10), (580, 1000), (25, 25)])
def test_shares_agree_with_scipy(hits, count):
    expected = stats.binomtest(hits, count)
    figure = share(hits, count)
    assert (figure.low, figure.high) == pytest.approx(tuple(expected.proportion_ci(method="wilson")))
    assert even_odds_p(hits, count) == pytest.approx(expected.pvalue)


@pytest.mark.parametrize("count", [6, 7, 72, 100, 333])
def test_lengths_agree_with_scipy(count):
    values = Random(count).sample(range(1000), count)
    counts = Counter(values)
    mean = mean_of(counts).figure()
    assert (mean.low, mean.high) == pytest.approx(tuple(stats.ttest_1samp(values, 0).confidence_interval()))
    assert quantile(counts, 0.5) == np.median(values)
    assert quantile(counts, 0.95) == np.quantile(values, 0.95, method="inverted_cdf")
    for fraction in (0.5, 0.95):
        expected = tuple(stats.quantile_test(values, p=fraction).confidence_interval())
        figure = quantile_figure(counts, fraction)
        assert figure is None if np.isnan(expected).any() else (figure.low, figure.high) == expected


def test_too_few_games_give_no_interval():
    assert share(0, 0) is None
    assert mean_of(Counter([7])).figure() is None
    assert quantile_figure(Counter(range(5)), 0.5) is None


def test_holm_steps_down():
    assert holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])
