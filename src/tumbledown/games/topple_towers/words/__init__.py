"""The game in words: its events, its table, its actions, and typed moves. The wording is in `en/`."""
