"""Telling PRs and issues which release has them: on publication, and when asked to."""
