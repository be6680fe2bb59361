"""Playtests and reviews for the page, in processes that give way to live tables."""
