"""The duel in words: its rules, its events, its table and its typed moves."""
