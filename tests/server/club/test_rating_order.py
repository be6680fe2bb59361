from scipy.stats import spearmanr

from tests.support.simulated_club import ratings_by_skill


def test_fifty_matches_each_rank_players_by_their_skill(tmp_path):
    ratings = ratings_by_skill(tmp_path, players=8, weaker="random", seed=0)[-1]
    assert spearmanr(range(8), ratings).statistic > 0.9
