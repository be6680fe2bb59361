"""What a game says: in plain English, or from a catalogue. It is always text, never markup."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from itertools import count, takewhile
from typing import Any, ClassVar

import msgspec
from msgspec import Struct

from tumbledown.core.actions import Action, Event, kind_of
from tumbledown.core.messages import Argument, Message, Text, english, message


class Lesson(Struct, frozen=True):
    """One short paragraph of how to play."""

    title: str
    text: str


class Words:
    """Plain English, which is all that a simple game needs. `names` has one name for each seat."""

    title: str
    blurb: str = ""
    credit: str = ""
    how_to_play: tuple[Lesson, ...] = ()
    side_names: tuple[str, str] = ("Red", "Blue")
    # What `Game.turns` counts, in the singular.
    turn_name: str = "turn"

    def tell(self, event: Event, names: Sequence[str]) -> str:
        """A revealed event in a sentence, for the log, the terminal and screen readers. May be empty."""
        return ""

    def draw(self, view: Any, names: Sequence[str]) -> str:
        """The table as lines of text."""
        return msgspec.json.format(msgspec.json.encode(view)).decode()

    def label(self, action: Action, view: Any) -> str:
        """An action in a few words, for a menu."""
        fields = ", ".join(f"{name} {value}" for name, value in msgspec.structs.asdict(action).items())
        return kind_of(action).replace("-", " ").capitalize() + (f" ({fields})" if fields else "")

    # The same words as the page is sent them. `HasCatalogue` makes these the source.

    def event_text(self, event: Event, names: Sequence[Text]) -> Text:
        return self.tell(event, [english(name) for name in names])

    def view_text(self, view: Any, names: Sequence[Text]) -> Sequence[Text]:
        return self.draw(view, [english(name) for name in names]).split("\n")

    def action_text(self, action: Action, view: Any) -> Text:
        return self.label(action, view)

    def named(self, key: str, plain: Text, /, **args: Argument) -> Text:
        """The catalogue's message for a key such as `title` or `side-0`, or else `plain`."""
        return plain


class HasCatalogue(Words, ABC):
    """Words that can be translated. The game gives messages, and its plain English is made from them.

    With NAME for `catalogue`, `NAME.ftl` has these ids besides the game's own:

    - `NAME-title`, `-blurb`, `-credit`, `-side-0`, `-side-1` and `-turn-name`;
    - `NAME-turns` with `$count` ("3 rounds"), and `NAME-turn` with `$number` ("Round 3");
    - `NAME-lesson-1` and `-lesson-1-title`, and so on from 1. The page prefers the attribute `.screen`;
    - `NAME-ending-ENDING` for each `Result.ending`, as it reads within a sentence;
    - if it likes, `NAME-resigned` with the player's `$name` and the side that is the `$winner`;
    - `NAME-rule-RULE` and `-rule-RULE-about` for each house rule, and `-rule-RULE-VALUE` for each choice.
      The page prefers the attribute `.form` of the first two, which may be in plainer words;
    - optionally, `NAME-rule-RULE-VALUE-about`, which a form adds while that value is chosen;
    - optionally, `NAME-bot-BOT-about`, a sentence on how that bot plays;
    - `NAME-preset-PRESET` and `-preset-PRESET-about` for each of the house rules' `PRESETS`;
    - `NAME-action-TYPE`, `-field-FIELD` and `-choice-VALUE` for the forms of offers with choices or ranges.
      `None` is `-choice-null`.
    """

    catalogue: ClassVar[str]

    @abstractmethod
    def event_text(self, event: Event, names: Sequence[Text]) -> Text:
        """An empty string leaves the event untold."""

    @abstractmethod
    def view_text(self, view: Any, names: Sequence[Text]) -> Sequence[Text]:
        """One text for each line."""

    @abstractmethod
    def action_text(self, action: Action, view: Any) -> Text: ...

    def named(self, key: str, plain: Text, /, **args: Argument) -> Text:
        return message(f"{self.catalogue}-{key}", **args) if self._has(key) else plain

    def tell(self, event: Event, names: Sequence[str]) -> str:
        return english(self.event_text(event, names))

    def draw(self, view: Any, names: Sequence[str]) -> str:
        return "\n".join(map(english, self.view_text(view, names)))

    def label(self, action: Action, view: Any) -> str:
        return english(self.action_text(action, view))

    @cached_property
    def title(self) -> str:  # type: ignore[override]
        return self._english("title")

    @cached_property
    def blurb(self) -> str:  # type: ignore[override]
        return self._english("blurb")

    @cached_property
    def credit(self) -> str:  # type: ignore[override]
        return self._english("credit")

    @cached_property
    def turn_name(self) -> str:  # type: ignore[override]
        return self._english("turn-name")

    @cached_property
    def side_names(self) -> tuple[str, str]:  # type: ignore[override]
        return self._english("side-0"), self._english("side-1")

    @cached_property
    def how_to_play(self) -> tuple[Lesson, ...]:  # type: ignore[override]
        keys = takewhile(self._has, (f"lesson-{number}" for number in count(1)))
        return tuple(Lesson(self._english(f"{key}-title"), self._english(key)) for key in keys)

    def _english(self, key: str) -> str:
        return english(Message(f"{self.catalogue}-{key}"))

    def _has(self, key: str) -> bool:
        from tumbledown.core.fluent_templates import has_message

        return has_message(f"{self.catalogue}-{key}")
