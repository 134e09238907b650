"""Deciding what a first config says, from a repository's labels and other tools' files."""
