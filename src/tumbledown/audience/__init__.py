"""Viewers who pool coins to buy items for a side."""
