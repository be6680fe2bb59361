"""Tournaments: their rules, which are pure, and the parts that run them."""
