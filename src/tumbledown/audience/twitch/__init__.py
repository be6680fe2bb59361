"""Reads a Twitch channel's chat over IRC. It never writes to the chat."""
