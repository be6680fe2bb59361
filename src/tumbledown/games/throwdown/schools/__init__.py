"""The schools that ship."""
