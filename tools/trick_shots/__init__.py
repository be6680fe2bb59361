"""Makes Topple Towers' trick shots: `python -m tools.trick_shots`."""
