"""Playtests and reviews for the page, in processes of low priority."""
