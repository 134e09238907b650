"""Bringing a pull request's check, labels and comments in line with its live state."""
