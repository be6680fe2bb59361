"""The game contract, chance, house rules and records."""
