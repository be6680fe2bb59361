"""A match at the terminal: telling what happens, and asking a person what to do."""

import sys
import textwrap
from collections.abc import Sequence
from random import Random
from typing import Any

import msgspec

from tumbledown.cli.console import make_console
from tumbledown.core.actions import Action, Resign
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.chance import LiveChance
from tumbledown.core.errors import Invalid, TumbledownError, quoted
from tumbledown.core.game import AnyGame, side_of
from tumbledown.core.house_rules import show_value
from tumbledown.core.messages import english
from tumbledown.core.offers import IgnoredRange, Offer
from tumbledown.core.parts import HasCommandLine, HasHints, advice_of
from tumbledown.core.text import count, printable
from tumbledown.match.match import Match

MOST_CHOICES_SHOWN = 24
MOST_OFFERS_LISTED_UNASKED = 10


def summary(match: Match) -> dict[str, Any]:
    """The `--json` of `play` and `replay`."""
    assert match.result
    return {
        "game": match.game.id,
        "winner": match.result.winner,
        "turns": match.turns,
        "ending": match.result.ending,
        "finished": match.result.finished,
    }


def _typing_help(game: AnyGame) -> str:
    return game.typing_help if isinstance(game, HasCommandLine) else ""


class MatchPrinter:
    """Prints a match as `viewer` may know it."""

    def __init__(self, names: Sequence[str], viewer: int | None, *, stderr: bool = False) -> None:
        self.names = names
        self.viewer = viewer
        self.console = make_console(stderr=stderr, soft_wrap=True)
        self.match: Match | None = None

    def print(self, text: str, style: str | None = None, end: str = "\n") -> None:
        self.console.print(printable(text), style=style, end=end)

    def print_step(self, match: Match) -> None:
        self.match = match
        for _, sentence in match.told(self.viewer, self.names):
            if sentence:
                # A terminal would break a long line in the middle of a word.
                self.print(
                    textwrap.fill(sentence, self.console.width) if self.console.is_terminal else sentence
                )
        if not match.result:
            return
        winner, names = match.result.winner, [english(name) for name in match.playing(self.names)]
        if winner is None:
            outcome = "A draw" if match.result.finished else "Unfinished"
        else:
            outcome = "Won by " + " and ".join(n for seat, n in enumerate(names) if side_of(seat) == winner)
        self.print("\n" + match.game.draw(match.view(self.viewer), names))
        self.print(
            f"\n{outcome} after {count(match.turns, match.game.turn_name)} (ending: {match.result.ending}).",
            "bold",
        )


class KeyboardPlayer(Bot[Any, Any]):
    """Whoever is at the keyboard. With `shared`, another person uses the same screen."""

    def __init__(self, printer: MatchPrinter, *, shared: bool) -> None:
        self._printer = printer
        self._shared = shared
        self._has_chosen = False

    def choose(self, decision: Decision[Any, Any], rng: Random) -> Action:
        printer, match = self._printer, self._printer.match
        assert match
        name = printer.names[decision.seat]
        hides_screen = self._shared and match.game.has_secrets
        if hides_screen:
            self._ask(f"\nPass the keyboard to {name}, then press Enter.")
            printer.console.clear()
        printer.print("\n" + match.game.draw(decision.view, printer.names) + "\n")
        typing_help = _typing_help(match.game)
        if not typing_help or len(decision.offers) <= MOST_OFFERS_LISTED_UNASKED:
            self._show_menu(match, decision)
        if not self._has_chosen or not typing_help:
            self._show_help(match)
        self._has_chosen = True
        while True:
            try:
                action = self._read(self._ask(f"{name} >"), match, decision)
                if action is not None:
                    match.after(
                        decision.seat, action, LiveChance(Random(0))
                    )  # only to raise `Illegal` here, and ask again
                    break
            except TumbledownError as error:
                printer.print(str(error), "red")
        if hides_screen:
            printer.console.clear()
        return action

    def _read(self, text: str, match: Match, decision: Decision[Any, Any]) -> Action | None:
        word = text.lower()
        if word == "resign":
            return Resign()
        if word in ("quit", "exit"):
            raise KeyboardInterrupt
        if word == "hint":
            self._show_hint(match, decision)
            return None
        if word in ("?", "help", "list"):
            self._show_menu(match, decision)
            self._show_help(match)
            return None
        game = match.game
        if isinstance(game, HasCommandLine) and (action := game.parse(text, decision)) is not None:
            return action
        if not text and len(decision.offers) == 1:
            return decision.offers[0].action
        numbered = {str(number): offer for number, offer in enumerate(decision.offers, 1)}
        if text not in numbered:
            raise Invalid(f"{quoted(text)} isn't a move. Type ? to see what you can do.")
        return self._fill_in(numbered[text])

    def _fill_in(self, offer: Offer) -> Action:
        fields = {}
        for field, values in offer.choices.items():
            named = {show_value(value).lower(): value for value in values}
            shown = "  ".join(list(named)[:MOST_CHOICES_SHOWN]) + (
                " …" if len(named) > MOST_CHOICES_SHOWN else ""
            )
            if text := self._ask(f"  {field} ({shown}) [{show_value(getattr(offer.action, field))}]:"):
                typed = text.lower() if text.lower() in named else ",".join(text.replace(",", " ").split())
                if typed not in named:
                    raise Invalid(f"{quoted(text)} isn't one of the choices for {field}.")
                fields[field] = named[typed]
        for field, span in offer.ranges.items():
            if isinstance(span, IgnoredRange):
                continue
            if text := self._ask(
                f"  {field} ({span.low:g} to {span.high:g}) [{getattr(offer.action, field):g}]:"
            ):
                try:
                    fields[field] = float(text)
                except ValueError:
                    raise Invalid(f"The {field} must be a number, not {quoted(text)}.") from None
        return msgspec.structs.replace(offer.action, **fields)

    def _show_menu(self, match: Match, decision: Decision[Any, Any]) -> None:
        for number, offer in enumerate(decision.offers, 1):
            self._printer.print(f"{number:>3}. {match.game.label(offer.action, decision.view)}")

    def _show_help(self, match: Match) -> None:
        typing = _typing_help(match.game) or "Type a number."
        hint = "hint, " if isinstance(match.game, HasHints) and not self._shared else ""
        self._printer.print(f"{typing}\nAlso: ? (list every move), {hint}resign, quit.", "dim")

    def _show_hint(self, match: Match, decision: Decision[Any, Any]) -> None:
        advice = None if self._shared else advice_of(match.game, decision)
        if advice is None:
            raise Invalid("There are no hints in this match.")
        self._printer.print(
            f"Your chance to win is {'' if advice.exact else 'about '}{advice.win_chance:.0%}."
        )
        for option in advice.options:
            if option.share >= 0.005:
                self._printer.print(f"  {option.share:>4.0%}  {option.label}")

    def _ask(self, prompt: str) -> str:
        self._printer.print(prompt, "bold", end=" ")
        line = sys.stdin.readline()
        if not line:
            self._printer.print("")
            raise EOFError
        return line.strip()
