"""A table's audience, and the shop at which it buys."""
