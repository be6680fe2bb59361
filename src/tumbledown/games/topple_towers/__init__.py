"""Topple Towers, by Brett Cutler: roll to build your towers, or flick a die at the other row."""
