"""The game in words: its lessons, its log, and play at the terminal."""
