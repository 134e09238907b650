"""The command line: a file per command, each importing heavy modules only when it runs."""
