"""Players, the lobby and tournaments."""
