"""Shots: how to aim them, and the scenes in which the physics engine flies them."""
