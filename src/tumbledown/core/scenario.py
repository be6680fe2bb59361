"""A lesson, a puzzle or a coach's exercise, as files and records hold it. See docs/design/scenarios.md."""

from typing import Annotated, Any, Final, Literal, TypeAlias

from msgspec import Meta, Struct

from tumbledown.core.messages import Text

VERSION: Final = 1
MOST_STEPS: Final = 50
# In one try, for the learner and for the replies alike.
MOST_MOVES: Final = 100

Kind: TypeAlias = Literal["lesson", "puzzle", "coach"]
# Of a try. While `showing`, the solution is being played. While `judging`, the coach is weighing a move.
Status: TypeAlias = Literal["playing", "showing", "judging", "solved", "failed", "shown"]
# JSON that an action, an event or a view is matched against.
Pattern: TypeAlias = dict[str, Any]
# Each may leave out fields, which then come from an offer.
Actions: TypeAlias = Annotated[tuple[dict[str, Any], ...], Meta(max_length=MOST_MOVES)]
_Die: TypeAlias = Annotated[str, Meta(pattern=r"^d[1-9]\d{0,3}$")]
_Faces: TypeAlias = Annotated[tuple[Annotated[int, Meta(ge=1)], ...], Meta(min_length=1)]


class _Part(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Records leave defaults out, so changing one needs a new `VERSION`."""


class Condition(_Part, frozen=True, kw_only=True):
    action: Pattern | None = None
    event: Pattern | None = None
    view: Pattern | None = None
    won: bool | None = None


class Miss(Condition, frozen=True, kw_only=True):
    reason: Text


class WrongMove(_Part, frozen=True, kw_only=True):
    action: Pattern
    reason: Text


class ScenarioStep(_Part, frozen=True, kw_only=True):
    """A coach's step starts from the moment `at` of the match that its record begins with."""

    prompt: Text
    points: tuple[str, ...] = ()
    position: dict[str, Any] | None = None
    at: int | None = None
    rolls: dict[_Die, _Faces] = {}
    seed: int | None = None
    replies: Actions = ()
    refuse: Annotated[tuple[WrongMove, ...], Meta(max_length=200)] = ()
    goal: Annotated[tuple[Condition, ...], Meta(max_length=200)] = ()
    misses: Annotated[tuple[Miss, ...], Meta(max_length=200)] = ()
    moves: Annotated[int, Meta(ge=1, le=MOST_MOVES)] = MOST_MOVES
    reason: Text = ""
    solution: Actions = ()
    obvious: Actions = ()
    praise: Text = ""


class Scenario(_Part, frozen=True, kw_only=True):
    version: Annotated[int, Meta(ge=1, le=VERSION)]
    id: Annotated[str, Meta(max_length=200)]
    kind: Kind
    title: Text = ""
    about: Text = ""
    order: int = 0
    grade: Annotated[int, Meta(ge=1, le=3)] | None = None
    rules: dict[str, Any] = {}
    seats: int = 2
    seat: Annotated[int, Meta(ge=0)] = 0
    steps: Annotated[tuple[ScenarioStep, ...], Meta(min_length=1, max_length=MOST_STEPS)]

    def __post_init__(self) -> None:
        if self.seat >= self.seats:
            raise ValueError("`seat` must be less than `seats`")
        if self.kind == "coach" and any(step.at is None or not step.obvious for step in self.steps):
            raise ValueError("a coach's step needs `at` and `obvious`")
