"""Gathering a release for its notes, and publishing them."""
