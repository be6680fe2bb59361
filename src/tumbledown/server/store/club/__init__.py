"""What the club saves and loads."""
