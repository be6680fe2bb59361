"""Seats, clocks, bots and an audience around one game."""
