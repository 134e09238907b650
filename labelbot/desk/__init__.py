"""The release manager's local page."""
