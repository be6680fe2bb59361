"""A playtest laid out once, for the terminal, the report and the lab page alike."""
