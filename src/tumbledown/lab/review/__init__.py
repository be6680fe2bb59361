"""Where a recorded match was won and lost."""
