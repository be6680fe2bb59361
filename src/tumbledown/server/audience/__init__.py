"""A table's audience: viewers on phones and in Twitch chat, the overlay, and the host's controls."""
