"""Makes the fixtures in tests/released."""
