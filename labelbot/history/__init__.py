"""Deciding what is in a release, from commits and pull requests that were already read."""
