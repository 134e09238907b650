"""Which PRs and issues are told of a release, and in what words."""
