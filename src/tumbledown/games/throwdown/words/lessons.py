"""How to play."""

from typing import Final

from tumbledown.core.words import Lesson

HOW_TO_PLAY: Final = (
    Lesson(
        "Disarm your opponent",
        "You each roll five dice, from a d4 to a d12. Lose them all and you lose the round. "
        "Two rounds win the match.",
    ),
    Lesson(
        "Choose in secret",
        "In each exchange, put dice on one space of your card: Attack takes one or two, Block two or more, "
        "and Riposte exactly one. They keep the numbers that they show. Then both cards are revealed.",
    ),
    Lesson(
        "Attack",
        "Add up your dice. Beat the other Attack, Block or Riposte, and your opponent loses a die. "
        "When both attack, the lower total loses the smallest die that they own.",
    ),
    Lesson(
        "Block",
        "Reach the Attack's total and the attacker loses a die. You discard any block dice that you didn't "
        "need, then take one discard back. A Block always beats a Riposte: that die is lost, and you take "
        "back up to two discards.",
    ),
    Lesson(
        "Riposte",
        "One die stops an Attack if it matches or beats either attack die. Nothing is lost then, and "
        "you may re-roll one more of your dice. If it is too low, you lose it.",
    ),
    Lesson(
        "Re-roll what you played",
        "Dice left on a card are re-rolled, and the rest keep their numbers. So playing a high number spends "
        "it, and playing a low one is how to be rid of it. Two Blocks or two Ripostes cost nothing.",
    ),
)
