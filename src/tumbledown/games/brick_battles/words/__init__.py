"""The game in words: messages for its events, view and actions, their catalogues, and typed commands."""
