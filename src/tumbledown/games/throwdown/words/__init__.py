"""The duel in words: its events, its table, its choices and its typed moves."""
