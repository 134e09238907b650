"""Reading and mirroring changes exported from an internal review system."""
