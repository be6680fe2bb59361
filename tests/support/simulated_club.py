"""Players of known strength, who play real Throwdown matches that the club pairs and rates."""

import asyncio
from contextlib import closing
from random import Random

from tumbledown.core.bots import Bot
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.registry import load_game
from tumbledown.match.bots import make_bot
from tumbledown.match.runner import Runner
from tumbledown.server.club.arranging import arrange, club_rules
from tumbledown.server.club.pairing import pairings
from tumbledown.server.rating import Standing
from tumbledown.server.seating import Terms
from tumbledown.server.store.club.players import NewDevice
from tumbledown.server.store.club.seeks import SavedSeek, Wanted
from tumbledown.server.store.place import open_place
from tumbledown.server.store.store import Store
from tumbledown.server.store.table_writes import arranged_writes
from tumbledown.server.store.values import NewStep
from tumbledown.server.tables.ratings import add_rated_end

GAME = load_game("throwdown")
RULES = parse_rules(GAME.rules_type, club_rules(GAME))
# So long that any two ratings are in range, and everyone plays in each round.
_SECONDS_WAITED = 100


class Mixed(Bot):
    """It makes the expert's move with the chance `skill`, and otherwise the weaker bot's."""

    def __init__(self, skill, weaker):
        self._skill, self._expert, self._weaker = skill, make_bot(GAME, "expert"), make_bot(GAME, weaker)

    def choose(self, decision, rng):
        return (self._expert if rng.random() < self._skill else self._weaker).choose(decision, rng)


def ratings_by_skill(folder, players, weaker, seed, rounds=50):
    """After each round, the stored ratings of an even number of players, whose skills rise from 0 to 1."""
    return asyncio.run(_play_rounds(folder, players, weaker, Random(seed), rounds))


async def _play_rounds(folder, count, weaker, rng, rounds):
    database = open_place(folder)
    with closing(Store(database)) as store:
        ids = [await store.players.add(f"P{n}", str(n), NewDevice(str(n), ""), None) for n in range(count)]
        players = [await store.players.load(player) for player in ids]
        bots = {player: Mixed(n / (count - 1), weaker) for n, player in enumerate(ids)}

        async def play(seated, seed):
            runner = Runner(GAME, RULES, [bots[player.id] for player in seated], seed)
            runner.finish()
            table = arrange(GAME, seated, Terms(rated=True), public=False, arrival_seconds=60)
            await database.write(arranged_writes(table))
            end = NewStep(runner.moves[-1], runner.record.end, arranged=True)
            await add_rated_end(store, table.id, table.seating, end, None)

        history, ratings, wanted = [], [Standing().rating] * count, Wanted(GAME.id, True, None, 2)
        for _ in range(rounds):
            # In a new order each time, so that no tie is broken by skill.
            seeks = [
                SavedSeek(str(place), wanted, False, ratings[n], None, _SECONDS_WAITED, 1, players[n], None)
                for place, n in enumerate(rng.sample(range(count), count))
            ]
            pairs = [[seek.player for seek in rng.sample(pair, 2)] for pair in pairings(seeks, set())]
            await asyncio.gather(*(play(pair, rng.getrandbits(32)) for pair in pairs))
            standings = [(await store.ratings.of_player(player))[GAME.id] for player in ids]
            assert {each.games for each in standings} == {len(history) + 1}
            history.append(ratings := [each.rating for each in standings])
        return history
