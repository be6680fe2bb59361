"""A round robin of bots or styles."""
