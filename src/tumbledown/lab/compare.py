"""Differences between variants, game by game on the same seeds, and which of them are more than noise."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf, isfinite
from typing import Final, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from tumbledown.lab.figures import ALPHA, Figure, Mean, even_odds_p, holm
from tumbledown.lab.plan import Plan
from tumbledown.lab.play import ACTIONS, Row

Topic: TypeAlias = Literal[
    "first_player", "player_a", "turns", "unfinished", "draws", "ending", "lead_changes", "measure", "usage"
]
# A topic, and for the last few the group and name within it.
Key: TypeAlias = tuple[Topic, str, str]
SHARES: Final = ("first_player", "player_a", "unfinished", "draws", "ending")
# What a designer asks first. They are tested apart, so that allowing for many details doesn't hide them.
HEADLINES: Final = ("first_player", "player_a", "turns", "unfinished", "draws", "lead_changes")


class Comparison(Struct, frozen=True):
    """A mean in `variant` less that in `against`; both are places in the list of variants.

    The difference's interval is its own. `p` is adjusted for every comparison in the playtest. A headline
    figure is judged by `headline_p`, which is adjusted for those alone. One that `repeats` another had the
    same values in every game, and doesn't count as a comparison made.
    """

    variant: int
    against: int
    topic: Topic
    group: str
    name: str
    before: float
    after: float
    difference: Figure
    p: float
    more_than_noise: bool
    headline_p: float | None
    repeats: bool


class _Paired:
    def __init__(self) -> None:
        self.before = 0.0
        self.after = 0.0
        self.difference = Mean()
        # Equal for two things that had the same values in every game.
        self.digest = 0
        self._rises = 0
        self._falls = 0
        self._sizes: set[float] = set()

    def add(self, game: int, before: float, after: float) -> None:
        if before or after:
            self.digest = hash((self.digest, game, before, after))
        self.before += before
        self.after += after
        self.difference.add(after - before)
        self._rises += after > before
        self._falls += after < before
        if after != before and len(self._sizes) < 2:
            self._sizes.add(abs(after - before))

    @property
    def differs(self) -> bool:
        return bool(self._sizes)

    def p(self) -> float:
        """McNemar's exact test where every change is of one size, and otherwise the paired t-test."""
        from scipy.special import stdtr

        changed, mean = self._rises + self._falls, self.difference
        if len(self._sizes) < 2 or not mean.error:
            return even_odds_p(self._rises, changed)
        # A few changes can't be stronger evidence than all of them falling one way.
        return max(2 * float(stdtr(mean.count - 1, -abs(mean.value) / mean.error)), 0.5 ** (changed - 1))


class _Tested(NamedTuple):
    pair: tuple[int, int]
    key: Key
    paired: _Paired
    figure: Figure

    @property
    def identity(self) -> object:
        return self.pair, self.paired.digest, self.figure.count


def _adjusted(family: Sequence[_Tested]) -> dict[object, float]:
    adjusted = holm([one.paired.p() for one in family])
    return {one.identity: p for one, p in zip(family, adjusted, strict=True)}


class Comparisons:
    def __init__(self, plan: Plan) -> None:
        self._is_mirror = plan.is_mirror
        self._rounds = 0
        self._pairs = {pair: defaultdict[Key, _Paired](_Paired) for pair in plan.pairs}

    def add(self, rows: Sequence[Row]) -> None:
        """The same game of each variant."""
        if not self._pairs:
            return
        self._rounds += 1
        values = [self._values(row) for row in rows]
        for (variant, against), paired in self._pairs.items():
            before, after = values[against], values[variant]
            for key in before | after:
                if _counts_absence(key) or (key in before and key in after):
                    paired[key].add(self._rounds, before.get(key, 0), after.get(key, 0))

    def close(self) -> list[Comparison]:
        """What never differed isn't listed, and doesn't count as a comparison made."""
        tested: list[_Tested] = []
        for pair, by_key in self._pairs.items():
            for key, paired in by_key.items():
                if _counts_absence(key):
                    paired.difference.add(0, self._rounds - paired.difference.count)
                limit = 1 if key[0] in SHARES else inf
                if paired.differs and (figure := paired.difference.figure(-limit, limit)):
                    tested.append(_Tested(pair, key, paired, figure))
        # Of a thing that is counted under several names, the game's own name for it stands.
        distinct: dict[object, _Tested] = {}
        for one in sorted(tested, key=lambda one: (one.key[0] not in HEADLINES, one.key[1] == ACTIONS)):
            distinct.setdefault(one.identity, one)
        overall = _adjusted(list(distinct.values()))
        headlines = _adjusted([one for one in distinct.values() if one.key[0] in HEADLINES])
        return [
            Comparison(
                *one.pair,
                topic=one.key[0],
                group=one.key[1],
                name=one.key[2],
                before=one.paired.before / one.figure.count,
                after=one.paired.after / one.figure.count,
                difference=one.figure,
                p=overall[one.identity],
                more_than_noise=headlines.get(one.identity, overall[one.identity]) < ALPHA,
                headline_p=headlines.get(one.identity),
                repeats=distinct[one.identity] is not one,
            )
            for one in tested
        ]

    def _values(self, row: Row) -> dict[Key, float]:
        values: dict[Key, float] = {}
        if row.winner is not None:
            values["first_player", "", ""] = row.winner == row.first
            if not self._is_mirror:
                values["player_a", "", ""] = row.winning_player == 0
        values["turns", "", ""] = row.turns
        values["unfinished", "", ""] = not row.finished
        values["draws", "", ""] = row.finished and row.winner is None
        if row.winner is not None:
            values["ending", "", row.ending] = 1
        if row.lead:
            values["lead_changes", "", ""] = row.lead.changes
        for name, value in row.measures.items():
            if isfinite(value):
                values["measure", "", name] = value
        for (group, name), sides in row.uses.items():
            values["usage", group, name] = sum(sides)
        return values


def _counts_absence(key: Key) -> bool:
    """Whether a game without this value had none of it, as against giving no reading."""
    return key[0] in ("ending", "usage")
