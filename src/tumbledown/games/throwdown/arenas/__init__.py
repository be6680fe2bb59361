"""The arenas that ship."""
