"""The bots, and the solution that the expert plays."""
