"""Liar's Dice: bid on dice that you can't all see, or call the last bid a lie."""

from .game import LiarsDice

__all__ = ["LiarsDice"]
