"""The rules of play: what is legal, and what each action does."""
