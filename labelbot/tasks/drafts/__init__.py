"""Creating and updating draft releases: when asked to, and as PRs land."""
