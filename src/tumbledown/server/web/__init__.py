"""Routes and sockets. Nothing else knows HTTP."""
