"""Every check, with what it asks of a game and how to mend a fault."""

from collections.abc import Callable, Iterator
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from tumbledown.conformance import clocks, loops, parts, records, rules, secrets, showing
from tumbledown.conformance.faults import Broken
from tumbledown.core.errors import TumbledownError, quoted
from tumbledown.core.game import AnyGame
from tumbledown.core.tracebacks import explained


class Check(NamedTuple):
    """`run` raises at the first fault. It gives False if the game has nothing of the kind to check."""

    run: Callable[[AnyGame], bool]
    asks: str
    mend: str


class Fault(Struct, frozen=True):
    check: str
    found: str
    state: str | None
    mend: str


class Verdict(Struct, frozen=True):
    check: str
    asks: str
    outcome: Literal["passed", "failed", "skipped"]
    fault: Fault | None = None


CHECKS: Final = {
    "house-rules": Check(
        rules.check_house_rules,
        "Each house rule has a default, a description and bounds",
        'Forms and --rule are made from these. Write `target: Annotated[int, Meta(description="…", ge=2, '
        "le=200)] = 50`.",
    ),
    "play": Check(
        rules.check_play,
        "Random play reaches a result",
        "Until `result` gives one, `to_act` must give a seat, and `offers` actions that `apply` accepts. "
        "If play can go on for ever, end it at a limit of turns. The other checks need this one.",
    ),
    "purity": Check(
        rules.check_purity,
        "The same state, action and rolls give the same next state",
        "Make the state a frozen struct of tuples, and give back a new one. Take all luck from `chance`, and "
        "keep nothing in the game object or a global.",
    ),
    "offers": Check(
        rules.check_offers,
        "All that is offered is accepted",
        "An offer allows every mixture of its choices and ranges. Where one field limits another, give "
        "several offers. Choices are a list or a tuple, of the field's own type.",
    ),
    "refusals": Check(
        rules.check_refusals,
        "Anything else is refused by a named rule",
        'A client can send any values. Start `apply` by raising `Illegal("rule-name", "Why.")` for whatever '
        "`offers` leaves out.",
    ),
    "loops": Check(
        loops.check_loops,
        "No turn can go on for ever",
        "A player could stall the table. Limit these actions, or have `turns` count them.",
    ),
    "views": Check(
        showing.check_views,
        "Views and events have their declared types",
        "They are sent as JSON. List every event in `event_types`, and make each field's annotation true.",
    ),
    "words": Check(
        showing.check_words,
        "Every view, event and offer can be put into words",
        '`draw` and `label` must give text for every viewer, also at the end. `tell` may give "".',
    ),
    "secrets": Check(
        secrets.check_secrets,
        "A secret roll or choice changes nothing that others are sent",
        "Set `has_secrets`. Leave the secret out of `view` and `reveal` for other viewers, and out of their "
        "offers and refusals.",
    ),
    "replays": Check(
        records.check_replays,
        "A record replays to the same moments",
        "A record holds only actions and what `chance` gave. Take all luck from `chance`, also in `start`.",
    ),
    "damaged-records": Check(
        records.check_damaged_records,
        "A damaged record is refused, and crashes nothing",
        "Anyone can upload a record. Have each `Question.check` raise `Invalid` for an impossible answer.",
    ),
    "clocks": Check(
        clocks.check_clocks,
        "With a clock, timeouts alone end a match",
        "Give every wait some `turn_seconds`, and have `apply` make a move for whoever has a `Timeout`.",
    ),
    "secret-timeouts": Check(
        clocks.check_secret_timeouts,
        "A timeout gives no secret away",
        "While the other side is still choosing, roll with `secret_to=seat`, and hide what was chosen.",
    ),
    "bots": Check(
        parts.check_bots,
        "The casual and expert bots choose what is offered",
        "Write `imagine` to get both, or give your own from `bots`. A bot draws only from its `rng`.",
    ),
    "advice": Check(
        parts.check_advice,
        "Advice is legal, and chances are from 0 to 1",
        "Make each `Option` from one of `decision.offers`, and give chances as shares, not percentages.",
    ),
    "pieces": Check(
        showing.check_pieces,
        "The table's pieces can be drawn",
        "`pieces` must work for every viewer, also at the end. docs/design/screens.md lists the pieces.",
    ),
    "screen": Check(
        showing.check_screen,
        "The game's own screen is there",
        "`screen_folder` is a `Path` to the folder that holds screen.js. Include it in your package.",
    ),
    "encoding": Check(
        parts.check_encoding,
        "The encoding spells only what is offered, within its sizes",
        "Places run from 0 to below `observation_size`, values from -1 to 1, and numbers from 0 to below "
        "`action_count`. Make `options` from `decision.offers`.",
    ),
    "statistics": Check(
        parts.check_statistics,
        "What the lab counts has declared names",
        "`usage` gives a side (0 or 1), and a group and a name from `usage_names`.",
    ),
    "scenarios": Check(
        parts.check_scenarios,
        "Each lesson and puzzle can be solved",
        "The `solution` must always meet the `goal`, so script the `rolls`. See docs/design/scenarios.md.",
    ),
}


def run_check(game: AnyGame, name: str) -> Verdict:
    check, state = CHECKS[name], None
    try:
        return Verdict(name, check.asks, "passed" if check.run(game) else "skipped")
    except Broken as broken:
        found, state = str(broken), quoted(broken.match.state, 400) if broken.match else None
    except TumbledownError as error:
        found = str(error)
    except Exception as error:
        found = f"The game raises {explained(error)}"
    return Verdict(name, check.asks, "failed", Fault(name, found, state, check.mend))


def run_suite(game: AnyGame) -> Iterator[Verdict]:
    """It stops if the game can't be played, since every later check would fail for that one reason."""
    for name in CHECKS:
        yield (verdict := run_check(game, name))
        if verdict.fault and name == "play":
            return
