"""What may be done on a turn, and what comes of it."""
