"""Reading what a release holds, from a clone, from GitHub, or from both."""
