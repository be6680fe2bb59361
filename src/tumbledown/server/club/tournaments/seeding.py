"""What the club knows of a tournament's games and entrants: its bots, and everyone's rating."""

import time
from random import SystemRandom
from statistics import fmean

from tumbledown.core.registry import load_game
from tumbledown.server.club.arranging import bot_ratings
from tumbledown.server.club.tournaments import rounds
from tumbledown.server.club.tournaments.state import Tournament
from tumbledown.server.rating import Standing
from tumbledown.server.store.club.tournaments import SavedTournament
from tumbledown.server.store.store import Store


def bots_for(tournament: Tournament) -> dict[str, float]:
    """Those that play each of its games, with their mean ratings."""
    each = [bot_ratings(load_game(game)) for game in tournament.settings.games]
    return {
        bot: fmean(rated[bot] for rated in each) for bot in each[0] if all(bot in rated for rated in each)
    }


async def seeded(store: Store, tournament: Tournament, saved: SavedTournament) -> Tournament:
    """The tournament once it has started. A triathlon seeds by the mean of a player's ratings."""
    bots, ratings = bots_for(tournament), {}
    for number, entrant in tournament.entrants.items():
        if entrant.bot:
            ratings[number] = bots[entrant.bot]
        else:
            own = await store.ratings.of_player(saved.people[number].id)
            ratings[number] = fmean(own.get(game, Standing()).rating for game in tournament.settings.games)
    return rounds.started(tournament, ratings, SystemRandom(), time.time())
