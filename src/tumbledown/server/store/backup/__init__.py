"""Backs a site up, and restores it, on either database."""
