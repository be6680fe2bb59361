"""Throwdown's lessons and puzzles, and the positions from which they start."""
