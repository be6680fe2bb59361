"""Cases for the page's Vitest tests, worked out by Python. Each module's `cases()` becomes a JSON file."""
