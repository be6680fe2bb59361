"""Tables over HTTP and WebSocket, stored in SQLite."""
