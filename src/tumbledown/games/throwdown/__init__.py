"""Throwdown: a duel of dice, placed in secret and revealed together."""
