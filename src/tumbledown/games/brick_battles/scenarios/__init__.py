"""Lessons and puzzles, and the positions that they start from."""
