"""Lessons, puzzles and the coach: a match that follows a script, and judges one seat's moves."""
