"""The options of any game: its own, what its shop sells, and its kinds of action."""

from collections.abc import Iterator
from typing import Any

from msgspec import inspect

from tumbledown.core.actions import Action, Undo
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules, rule_name
from tumbledown.core.messages import english
from tumbledown.core.parts import HasOptions, shop_of
from tumbledown.core.play_options import PlayOption
from tumbledown.core.shop import Item


def option_name(typed: str) -> str:
    return rule_name(typed).replace("_", "-")


def play_options(game: AnyGame, rules: HouseRules) -> dict[str, PlayOption]:
    """All that a player can be denied. The game's own come first, and keep their names."""
    found = {option.name: option for option in game.options(rules)} if isinstance(game, HasOptions) else {}
    for option in _from_actions(game):
        found.setdefault(option.name, option)
    return found


def shop_items(game: AnyGame, rules: HouseRules) -> dict[str, Item]:
    shop = shop_of(game, rules)
    return {item.id: item for item in shop.items} if shop and shop.mode != "off" else {}


def usual_options(game: AnyGame, rules: HouseRules) -> dict[str, str]:
    """The titles, by name, of those that are tried if none is named."""
    own = game.options(rules) if isinstance(game, HasOptions) else _from_actions(game)
    bought = {name: english(item.name) for name, item in shop_items(game, rules).items()}
    return {option.name: option.title for option in own} | bought


def _from_actions(game: AnyGame) -> Iterator[PlayOption]:
    """Each kind of action, and each value of a field that is a `Literal`."""
    for kind in game.action_types:
        if issubclass(kind, Undo):
            continue
        tag, about = str(kind.__struct_config__.tag), inspect.type_info(kind)
        title = tag.replace("-", " ").capitalize()
        yield _kind(tag, title, kind)
        for field in about.fields if isinstance(about, inspect.StructType) else ():
            for value in field.type.values if isinstance(field.type, inspect.LiteralType) else ():
                name = option_name(f"{tag}-{value}")
                yield _value(name, f"{title} with {field.name} “{value}”", kind, field.name, value)


def _kind(name: str, title: str, kind: type[Action]) -> PlayOption:
    return PlayOption(name, title, lambda action, _: type(action) is kind)


def _value(name: str, title: str, kind: type[Action], field: str, value: Any) -> PlayOption:
    return PlayOption(
        name, title, lambda action, _: type(action) is kind and getattr(action, field) == value, field
    )
