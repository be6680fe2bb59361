"""Questions about the Python interface, for a release and for today's code alike."""

import inspect
from collections.abc import Callable, Mapping
from pathlib import Path
from random import Random
from typing import Any

import msgspec

import tumbledown
from tests.released.answers import plain

# For each game, a record among the release's fixtures. Throwdown's has few dice, so it is soon solved.
RECORDS = {
    "topple-towers": "files/records/towers-near.jsonl",
    "throwdown": "files/records/throwdown-variants.jsonl",
    "brick-battles": "files/records/bricks-skirmish.jsonl",
    "pig": "python/pig.jsonl",
}
TYPED = {"topple-towers": "build", "throwdown": "attack d4", "brick-battles": "end", "pig": "roll"}
ATTRIBUTES = (
    *("id", "title", "blurb", "credit", "how_to_play", "version", "seat_counts", "side_names", "turn_name"),
    *("uses_physics", "has_secrets", "suggested_rules", "typing_help", "has_hints"),
)
_PUBLIC = {getattr(tumbledown, name): name for name in tumbledown.__all__}


def typed(value: Any) -> Any:
    """A value as JSON that also names its public class, and gives the position of each field."""
    if isinstance(value, msgspec.Struct):
        fields = enumerate(msgspec.structs.asdict(value).items())
        return {"class": _public_class(type(value))} | {
            name: [at, typed(item)] for at, (name, item) in fields
        }
    if isinstance(value, Mapping):
        return {str(key): typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [typed(item) for item in value]
    return plain({"value": value})["value"]


def _public_class(kind: type) -> str | None:
    return next((_PUBLIC[base] for base in kind.__mro__ if base in _PUBLIC), None)


def _signature(function: Callable[..., Any]) -> dict[str, Any]:
    parameters = inspect.signature(function).parameters.values()
    shapes = {one.name: f"{at}: {one.replace(annotation=one.empty)}" for at, one in enumerate(parameters)}
    return shapes | {"required": [one.name for one in parameters if one.default is one.empty]}


def names_answers() -> dict[str, Any]:
    """The signature of each public function, and the members of each public class but `Game`'s."""
    answers = {}
    for value, name in _PUBLIC.items():
        if inspect.isfunction(value):
            answers[name] = _signature(value)
            continue
        answers[name] = {"bases": {_PUBLIC.get(base, base.__name__): True for base in _bases(value)}}
        if issubclass(value, tumbledown.Game):
            continue
        if issubclass(value, msgspec.Struct) or inspect.isfunction(value.__init__):
            answers[name]["()"] = _signature(value) if name != "Invalid" else {}
        for member, found in inspect.getmembers(value):
            if not member.startswith("_") and member != "told":  # which is not documented
                is_method = inspect.isfunction(found) or inspect.ismethod(found)
                answers[name][member] = _signature(found) if is_method else "attribute"
    return answers


def _bases(kind: type) -> list[type]:
    return [base for base in kind.__mro__[1:] if base in _PUBLIC or base.__module__ == "builtins"]


def _outcome(call: Callable[[], Any]) -> Any:
    try:
        return typed(call())
    except (tumbledown.Invalid, tumbledown.Illegal) as error:
        shown = {"error": _public_class(type(error)), "str": str(error), "args": list(error.args)}
        return plain(shown | {name: getattr(error, name, None) for name in ("rule", "message")})


def game_answers(record: Path) -> dict[str, Any]:
    """What every attribute and method of a `Game` gives, about the match in a record."""
    moments = tumbledown.replay(record)
    match = next(one for one in moments[len(moments) // 2 :] if one.to_act[0] >= 0)
    game: Any = match.game
    rules, state, seat, last = match.rules, match.state, match.to_act[0], moments[-1]
    decision, names, chance = match.decision(seat), ["Ada", "Bo"], tumbledown.LiveChance(Random(1))
    # One event of each kind.
    events = list({type(event): event for one in moments for event in one.events}.values())
    action = decision.offers[0 if game.id == "topple-towers" else -1].action  # which needs no physics
    opening, opening_events = game.start(rules, 2, chance)
    after, caused = game.apply(state, seat, action, chance)
    advice, imagined = game.advise(decision=decision), game.imagine(decision=decision, rng=Random(1))
    solver, encoding, shop = game.solver(rules=rules), game.encoding(rules=rules), game.shop(rules=rules)
    calls = {
        "rules_type": lambda: game.rules_type(),
        "view_type": lambda: isinstance(decision.view, game.view_type),
        "action_types": lambda: {kind.__name__: _fields(kind) for kind in game.action_types},
        "event_types": lambda: {kind.__struct_config__.tag: _fields(kind) for kind in game.event_types},
        "start": lambda: (game.view(opening, 0), opening_events),
        "to_act": lambda: game.to_act(state),
        "offers": lambda: game.offers(state, seat),
        "apply": lambda: (game.view(after, seat), caused),
        "result": lambda: (game.result(state), game.result(last.state)),
        "turns": lambda: game.turns(state),
        "first_side": lambda: game.first_side(state),
        "turn_key": lambda: [game.turn_key(one.state) == game.turn_key(state) for one in moments],
        "turn_seconds": lambda: game.turn_seconds(state),
        "may_talk": lambda: (game.may_talk(state, 0), game.may_talk(state, 1)),
        "view": lambda: game.view(state, None),
        "reveal": lambda: [game.reveal(event, 0) for event in events],
        "tell": lambda: [game.tell(event=event, names=names) for event in events],
        "draw": lambda: game.draw(view=decision.view, names=names),
        "label": lambda: game.label(action=action, view=decision.view),
        "parse": lambda: game.parse(text=TYPED[game.id], decision=decision),
        "parse, of nonsense": lambda: game.parse(f"{TYPED[game.id]} 99 what", decision),
        "bots": lambda: {name: isinstance(bot(), tumbledown.Bot) for name, bot in game.bots().items()},
        # How long an event takes to show is the page's business.
        "show_seconds": lambda: {game.show_seconds(event=event) >= 0 for event in events} == {True},
        "estimate": lambda: game.estimate(rules=rules, state=state),
        # A hint may rest on physics, which differs between machines.
        "advise": lambda: advice and (0 <= advice.win_chance <= 1, type(advice.options[0].label) is str),
        "solver": lambda: solver and (solver.prize, solver.example, solver.caveat),
        "usage_names": lambda: game.usage_names(rules=rules),
        "usage": lambda: [game.usage(event=event) for event in events],
        "measures": lambda: game.measures(state=last.state),
        "settle_rules": lambda: game.settle_rules(rules=game.rules_type(), against_bot=False),
        "imagine": lambda: imagined and game.view(imagined, seat),
        "encoding": lambda: encoding and (encoding.observation_size, encoding.action_count),
        "shop": lambda: shop and (shop.mode, {item.id: item.price for item in shop.items}),
        "inline_files": lambda: game.inline_files(values={"map": "moat.map"}, folder=record.parents[1]),
        "Match": lambda: (match.step, match.turns, match.to_act, match.events, decision, last.result),
        "Match.after, when it is over": lambda: last.after(seat, action, chance),
        "Match.after, by a stranger": lambda: match.after(7, action, chance),
        "Match.start, with three": lambda: tumbledown.Match.start(game, rules, 3, chance),
        "play, with a misspelt rule": lambda: tumbledown.play(game.id, ["random"] * 2, {"turn_secs": 1}),
        "play, with a misspelt bot": lambda: tumbledown.play(game.id, ["random", "casaul"]),
    }
    attributes = {name: [type(value := getattr(game, name)).__name__, typed(value)] for name in ATTRIBUTES}
    return attributes | {name: _outcome(call) for name, call in calls.items()}


def _fields(kind: Any) -> dict[str, int]:
    return {name: at for at, name in enumerate(kind.__struct_fields__)}
