"""What an option is worth: the win chance that a side loses when it is denied it."""
