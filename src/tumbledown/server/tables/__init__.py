"""Live tables, with their seats and chat."""
