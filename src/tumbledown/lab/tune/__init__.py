"""A search for the house rules that meet some goals."""
