"""A bot in a style, such as `expert/no-riposte` or `random/always-attack`."""

from collections.abc import Callable
from random import Random
from typing import Any, Final

from msgspec import structs

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision, RandomBot
from tumbledown.core.errors import Invalid, quoted, unknown
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.parts import advice_of
from tumbledown.core.play_options import PlayOption
from tumbledown.lab.options import option_name, play_options
from tumbledown.match.bots import import_bot

_MOST_ASKS: Final = 8


class StyledBot(Bot[Any, Any]):
    """Keeps a bot to an option, or from it, wherever the rules leave a choice.

    The bot is offered only what fits. If it still chooses otherwise, it is asked again. Then the game's
    best advice that fits is taken, or else any offer that does.
    """

    def __init__(self, game: AnyGame, bot: Bot[Any, Any], option: PlayOption, *, using: bool) -> None:
        self._game, self._bot, self._option, self._using = game, bot, option, using

    def prepare(self, rules: Any) -> None:
        self._bot.prepare(rules)

    def choose(self, decision: Decision[Any, Any], rng: Random) -> Action:
        def fits(action: Action) -> bool:
            return self._option.is_used(action, decision.view) == self._using

        offers = self._option.narrow(decision, using=self._using)
        if not offers:
            return self._bot.choose(decision, rng)
        narrowed = structs.replace(decision, offers=offers)
        for _ in range(1 if self._bot.searches else _MOST_ASKS):
            if fits(action := self._bot.choose(narrowed, rng)):
                return action
        advice = advice_of(self._game, decision)
        if advised := [one for one in (advice.options if advice else ()) if fits(one.action)]:
            return max(advised, key=lambda one: one.win_chance).action
        return RandomBot().choose(narrowed, rng)


def styled_bot(
    game: AnyGame,
    rules: HouseRules,
    name: str,
    load: Callable[[AnyGame, str], Bot[Any, Any]] = import_bot,
) -> Bot[Any, Any]:
    """A bot's name may be followed by one style. For a name from a client, `load` must be `make_bot`."""
    base, slash, style = name.rpartition("/")
    if not slash or ":" in style:
        return load(game, name)
    how, _, typed = option_name(style).partition("-")
    if how not in ("no", "always"):
        raise Invalid(f"A style is written BOT/no-OPTION or BOT/always-OPTION, not {quoted(name)}.")
    options = play_options(game, rules)
    if typed not in options:
        raise unknown("option", typed, options)
    return StyledBot(game, load(game, base.strip()), options[typed], using=how == "always")
