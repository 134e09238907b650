"""Learning each repository's labels from its merged PRs."""
