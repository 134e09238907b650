"""Mirroring exported diffs, following where they land, and looking them up."""
