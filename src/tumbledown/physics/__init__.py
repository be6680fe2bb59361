"""Rigid bodies: poses in; resting poses, contacts and a trajectory out."""
