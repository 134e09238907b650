"""Following installations, and catching up on missed events."""
