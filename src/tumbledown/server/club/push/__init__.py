"""Web Push: telling a player who is elsewhere that they are wanted."""
