"""The bots, and the advice that hints and reviews take from the expert."""
