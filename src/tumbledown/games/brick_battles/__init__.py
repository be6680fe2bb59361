"""Brick Battles: two armies of toy figures, with artillery that really flies."""
