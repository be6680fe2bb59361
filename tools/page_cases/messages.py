"""Messages from random matches of every game, each with its English."""

from typing import Any

from tumbledown.core.bots import RandomBot
from tumbledown.core.messages import Text, english
from tumbledown.core.registry import all_games
from tumbledown.match.names import seat_names
from tumbledown.match.runner import Runner

STEPS = 150


def cases() -> dict[str, list[dict[str, Any]]]:
    found = {}
    for game in all_games():
        names = seat_names(game, ["random", "random"])
        texts: list[Text] = []
        for match in Runner(game, game.rules_type(), [RandomBot(), RandomBot()], seed=1):
            view = match.view(0)
            texts += [match.event_text(event, names) for event in match.seen(0)]
            texts += [
                *game.view_text(view, names),
                *(game.action_text(o.action, view) for o in match.offers(0)),
            ]
            if match.step == STEPS:
                break
        found[game.id] = [{"text": text, "english": english(text)} for text in dict.fromkeys(texts)]
    return found
