"""Tables and the club over HTTP and WebSocket, stored in SQLite or PostgreSQL."""
