"""Why a choice is good or poor, in terms of the dice on the table. Hints, reviews and puzzles quote these."""

from typing import Final, Literal

from msgspec import Struct

from tumbledown.core.messages import Message, message
from tumbledown.games.throwdown.actions import MatchAttack, Pick, Play, Reroll, Retrieve
from tumbledown.games.throwdown.dice import SLOT, VALUES_OF, Dice, Hand, discards, owned, without
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.follow_ups import matchings
from tumbledown.games.throwdown.rules.legality import plays_with
from tumbledown.games.throwdown.rules.pairings import compare, cost_of

# A face this far from its die's average is worth saving, or worth re-rolling.
_FAR: Final = 1


class Meeting(Struct, frozen=True):
    """How a play fares against a reply. `die` is what the loser gives up, and `spare` what a Block does."""

    result: Literal["wins", "even", "loses"]
    die: int = 0
    spare: int = 0
    takes_back: bool = False


class PlayReasons(Struct, frozen=True):
    """For the plays of `mine` against `theirs`, whose faces are all known."""

    rules: ThrowdownRules
    mine: Hand
    theirs: Hand
    reply_is_known: bool = False

    def meet(self, play: Play, reply: Play) -> Meeting:
        values = VALUES_OF[play.dice](self.mine), VALUES_OF[reply.dice](self.theirs)
        outcome, winner = compare((play.stance, reply.stance), values)
        if winner is None or (cost := cost_of(outcome, self.rules)) == "none":
            return Meeting("even")
        card, hand = (play.dice, self.mine) if winner else (reply.dice, self.theirs)
        die = card[0] if cost == "card" else owned(hand)[0]
        if winner:
            return Meeting("loses", die)
        if play.stance != "block":
            return Meeting("wins", die)
        needed = matchings(play.dice, values[0], sum(values[1])) if reply.stance == "attack" else [play.dice]
        spare = len(play.dice) - max(map(len, needed))
        # One spare die can be taken straight back.
        return Meeting("wins", die, spare, not spare and bool(discards(self.mine, self.rules.dice)))

    def why_good(self, play: Play, reply: Play) -> Message:
        """`reply` is one of the opponent's best plays: the one against which this play gains most."""
        met = self.meet(play, reply)
        on_card = without(play.dice, _lost(met))
        main = self._main_reason(play, reply, met)
        if met.result == "wins" and len(owned(self.theirs)) == 1:
            also = message("throwdown-reason-last-die")
        elif met.takes_back:
            also = message("throwdown-reason-takes-back")
        elif low := _lowest(self.mine, on_card):
            also = message("throwdown-reason-rerolls", **_showing(self.mine, low))
        elif high := _highest(self.mine, without(owned(self.mine), (*play.dice, *_lost(met)))):
            also = message("throwdown-reason-saves", **_showing(self.mine, high))
        else:
            return main
        return message("throwdown-reason-both", first=main, second=also)

    def why_poor(self, play: Play, best: Play, reply: Play) -> Message:
        """`reply` is the opponent's best play that most sets the two apart."""
        met, could, theirs = self.meet(play, reply), self.meet(best, reply), self._named(reply)
        if met.result == "loses" and could.result != "loses":
            if (play.stance, reply.stance) == ("riposte", "block"):
                return message("throwdown-reason-riposte-blocked", die=met.die)
            return message("throwdown-reason-loses", reply=theirs, die=met.die)
        if met.result == "loses" and met.die > could.die:
            return message("throwdown-reason-loses-bigger", reply=theirs, die=met.die, smaller=could.die)
        if met.result == "loses" and met.die != could.die and _highest(self.mine, (met.die,)):
            return message("throwdown-reason-loses-high", reply=theirs, **_showing(self.mine, met.die))
        if met.result == "even" and could.result == "wins":
            return message("throwdown-reason-takes-nothing", reply=theirs)
        if met.spare > could.spare:
            return message("throwdown-reason-spare", reply=theirs, count=met.spare)
        if could.takes_back and not met.takes_back and len(owned(self.theirs)) > 1:
            return message("throwdown-reason-nothing-back")
        if met.result == could.result == "wins" and met.die < could.die:
            return message("throwdown-reason-takes-smaller", reply=theirs, die=met.die, bigger=could.die)
        if high := _highest(self.mine, without(play.dice, (*best.dice, *_lost(met), *_lost(could)))):
            return message("throwdown-reason-spends", **_showing(self.mine, high))
        if low := _lowest(self.mine, without(best.dice, (*play.dice, *_lost(met), *_lost(could)))):
            return message("throwdown-reason-leaves-low", **_showing(self.mine, low))
        return message("throwdown-reason-weaker-next")

    def _main_reason(self, play: Play, reply: Play, met: Meeting) -> Message:
        theirs = self._named(reply)
        if (play.stance, reply.stance, met.result) == ("riposte", "attack", "even"):
            return message("throwdown-reason-ripostes", reply=theirs, face=self.mine[SLOT[play.dice[0]]])
        if self.reply_is_known and met.result != "loses":
            how = "standoff" if play.stance == reply.stance == "block" else met.result
            return message(f"throwdown-reason-known-{how}", reply=theirs, die=met.die)
        results = {
            self.meet(play, other).result for other in plays_with(owned(self.theirs), self.rules.stances)
        }
        if results == {"wins"}:
            return message("throwdown-reason-beats-all")
        if "loses" not in results and play.stance == "block":
            return message("throwdown-reason-stops-all", attack=sum(sorted(self.theirs)[-2:]))
        if met.result == "wins":
            return message("throwdown-reason-beats-likely", reply=theirs, die=met.die)
        if "loses" not in results:
            return message("throwdown-reason-safe")
        if met.result == "even":
            return message("throwdown-reason-survives-likely", reply=theirs)
        if all(
            self.meet(other, reply).result == "loses"
            for other in plays_with(owned(self.mine), self.rules.stances)
        ):
            return message("throwdown-reason-must-lose", reply=theirs, die=met.die)
        return message("throwdown-reason-gives-up", reply=theirs, die=met.die)

    def _named(self, reply: Play) -> Message:
        total = sum(VALUES_OF[reply.dice](self.theirs))
        return message(f"throwdown-reason-reply-{reply.stance}", total=total)


def why_pick(pick: Pick, hand: Hand) -> Message | None:
    """For the best answer to a question after the reveal."""
    match pick:
        case Retrieve(dice) if dice:
            return message("throwdown-reason-retrieve")
        case MatchAttack():
            return message("throwdown-reason-match-attack")
        case Reroll((die,)) if _above_average(hand, die) < 0:
            return message("throwdown-reason-rerolls", **_showing(hand, die))
        case Reroll(()):
            return message("throwdown-reason-no-reroll")
    return None


def _lost(met: Meeting) -> Dice:
    return (met.die,) if met.result == "loses" else ()


def _above_average(hand: Hand, die: int) -> float:
    return hand[SLOT[die]] - (die + 1) / 2


def _highest(hand: Hand, dice: Dice) -> int | None:
    high = (die for die in dice if _above_average(hand, die) > _FAR)
    return max(high, key=lambda die: _above_average(hand, die), default=None)


def _lowest(hand: Hand, dice: Dice) -> int | None:
    low = (die for die in dice if _above_average(hand, die) < -_FAR)
    return min(low, key=lambda die: _above_average(hand, die), default=None)


def _showing(hand: Hand, die: int) -> dict[str, int]:
    return {"die": die, "face": hand[SLOT[die]]}
