"""Many duels at once, compiled. `benchmarks/throwdown_batch_check.py` holds them to the rules."""
