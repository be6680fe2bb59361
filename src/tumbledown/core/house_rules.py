"""House rules: one typed struct for each game, read from values as people type them."""

import math
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, TypeVar

import msgspec

from tumbledown.core.errors import Invalid, quoted, unknown
from tumbledown.core.messages import Message, english, message
from tumbledown.core.words import Words


class HouseRules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Give each field a default and a `msgspec.Meta`, with bounds for a number.

    Its title and description go in the `Meta` too, unless the game has a catalogue.
    Fields are booleans, numbers, strings, literals or `tuple[…, ...]` of those. To refuse a combination,
    raise `Invalid` in `__post_init__`.
    """

    # Named changes to the rules that a form starts from. It offers these first.
    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    # The rules that the rulebook itself offers. A form shows these next, and folds the rest away.
    RULEBOOK_OPTIONS: ClassVar[tuple[str, ...]] = ()
    # For a rule that was added with another default, the value that matches were played under before it.
    FORMER_VALUES: ClassVar[Mapping[str, Any]] = {}


def in_group(name: str) -> msgspec.Meta:
    """Marks a rule that few people change. A form folds its group away, and so does the `rules` command."""
    return msgspec.Meta(extra_json_schema={"group": name})


class Preset(msgspec.Struct, frozen=True):
    """One of `HouseRules.PRESETS`, in English. `rules` has only what it changes."""

    id: str
    title: str
    description: str
    rules: dict[str, Any]


R = TypeVar("R", bound=HouseRules)

_NO_ITEMS = "none"
_TRUTHS = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}


def rules_schema(rules_type: type[HouseRules]) -> dict[str, Any]:
    _, components = msgspec.json.schema_components([rules_type])
    return dict(components[rules_type.__name__])


def described_schema(rules_type: type[HouseRules], words: Words) -> dict[str, Any]:
    """The JSON Schema, in English, that forms, the `rules` command and the docs are made from."""
    schema = rules_schema(rules_type)
    for name, about in schema["properties"].items():
        for field, key in (("title", f"rule-{name}"), ("description", f"rule-{name}-about")):
            if text := words.named(key, ""):
                about[field] = english(text)
    return schema


def described_presets(rules_type: type[HouseRules], words: Words) -> list[Preset]:
    return [
        Preset(
            name,
            english(words.named(f"preset-{name}", name.replace("-", " ").capitalize())),
            english(words.named(f"preset-{name}-about", "")),
            dict(changes),
        )
        for name, changes in rules_type.PRESETS.items()
    ]


def rule_name(typed: str) -> str:
    return re.sub(r"[-\s]+", "_", typed.strip().lower())


def name_rules(rules_type: type[HouseRules], values: Mapping[str, Any]) -> dict[str, Any]:
    """The same values under the rules' exact names."""
    named: dict[str, Any] = {}
    for typed, value in values.items():
        name = rule_name(typed)
        if name not in rules_type.__struct_fields__:
            raise unknown(message("core-kind-house-rule"), typed, rules_type.__struct_fields__)
        if name in named:
            raise Invalid(message("core-rule-twice", rule=name))
        named[name] = value
    return named


def parse_rules(rules_type: type[R], values: Mapping[str, Any]) -> R:
    """House rules from typed values. Letter case, dashes for underscores and quoted numbers are fine."""
    return rules_type(**parse_values(rules_type, values))


def stored_rules(rules_type: type[R], values: Mapping[str, Any]) -> R:
    """The house rules of a record or a stored table."""
    return parse_rules(rules_type, with_later_rules(rules_type, name_rules(rules_type, values)))


def with_later_rules(rules_type: type[HouseRules], stored: Mapping[str, Any]) -> dict[str, Any]:
    """Stored values, and for each rule that has been added since, the value that they were played under."""
    return {**_former_values(rules_type), **stored}


@cache
def _former_values(rules_type: Any) -> dict[str, Any]:
    return {**msgspec.to_builtins(rules_type()), **rules_type.FORMER_VALUES}


def with_sides_swapped(values: Mapping[str, Any]) -> dict[str, Any]:
    """Stored house rules for the same players on the other sides, so that a handicap follows its player."""
    if not values.get("handicap") or values.get("handicap_side") not in ("first", "second"):
        return dict(values)
    return {**values, "handicap_side": "second" if values["handicap_side"] == "first" else "first"}


def parse_values(rules_type: type[HouseRules], values: Mapping[str, Any]) -> dict[str, Any]:
    """Each value as its own rule takes it. The rules may still refuse the combination."""
    schemas, types = _schemas_and_types(rules_type)
    fields = {}
    for name, value in name_rules(rules_type, values).items():
        try:
            fields[name] = msgspec.convert(_tidy(value, schemas[name]), types[name])
        except (ValueError, OverflowError, RecursionError, msgspec.ValidationError):
            wanted = describe_values(schemas[name])
            raise Invalid(
                message("core-rule-must-be", rule=name, wanted=wanted, value=quoted(value))
            ) from None
    return fields


@cache
def _schemas_and_types(rules_type: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    types = {field.name: field.type for field in msgspec.structs.fields(rules_type)}
    return rules_schema(rules_type)["properties"], types


def describe_values(schema: Mapping[str, Any]) -> Message:
    """The values that a rule may take."""
    if "enum" in schema:
        return message("core-one-of", choices=tuple(map(str, schema["enum"])))
    match schema.get("type"):
        case "boolean":
            return message("core-true-or-false")
        case "array":
            return message("core-list-of", each=describe_values(schema["items"]))
        case "integer" | "number" as kind:
            number = message("core-whole-number") if kind == "integer" else message("core-number")
            if "minimum" not in schema or "maximum" not in schema:
                return number
            # As they would be typed, so with no commas.
            low, high = show_value(schema["minimum"]), show_value(schema["maximum"])
            return message("core-from-to", number=number, low=low, high=high)
    if "maxLength" in schema:
        return message("core-short-text", most=schema["maxLength"])
    return message("core-text")


def show_value(value: object) -> str:
    """A rule's value as `--rule` takes it."""
    if isinstance(value, list | tuple):
        return ",".join(map(show_value, value)) or _NO_ITEMS
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return str(value).lower() if isinstance(value, bool) else str(value)


def _typed_items(text: str, options: Sequence[object]) -> list[str]:
    """Spaces part items too, except within an option's name."""
    names = {rule_name(str(option)) for option in options}
    parts = re.findall(r"[^,;\[\]]+", text)
    return [item for part in parts for item in ([part] if rule_name(part) in names else part.split())]


def _tidy(value: Any, schema: Mapping[str, Any]) -> Any:
    if "enum" in schema and not isinstance(value, list):
        typed = re.sub(r"^d(?=\d+$)", "", rule_name(show_value(value)))  # a die may be typed as d6
        for option in schema["enum"]:
            # An on/off choice may be written as a boolean.
            if typed == rule_name(str(option)) or (
                option in ("on", "off") and _TRUTHS.get(typed) is _TRUTHS[option]
            ):
                return option
        return value
    match schema.get("type"):
        case "boolean":
            return _TRUTHS.get(str(value).strip().lower(), value)
        case "array":
            items = _typed_items(value, schema["items"].get("enum", ())) if isinstance(value, str) else value
            if show_value(items).lower() == _NO_ITEMS and _NO_ITEMS not in schema["items"].get("enum", ()):
                return []
            return [
                _tidy(item, schema["items"])
                for item in (items if isinstance(items, list | tuple) else [items])
            ]
        case "integer" | "number" if isinstance(value, str | float):
            number = float(value)
            if not math.isfinite(number):
                raise ValueError(value)
            return int(number) if number.is_integer() else number
    return value
