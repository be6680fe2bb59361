"""The server's child processes."""
