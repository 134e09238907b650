"""What a repository's tags say: its releases, their order, and its packages."""
