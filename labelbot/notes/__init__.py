"""Deciding what a release contains and how its notes read."""
