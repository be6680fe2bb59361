"""Perfect play where a table fits in memory, and a fitted estimate of it where none does.

A value runs from -1 (the round is lost) to 1 (won), for the first of two hands. An endless round is worth 0.
"""
