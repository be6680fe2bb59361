"""Playtests, reviews and reports."""
