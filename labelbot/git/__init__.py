"""Reading a local clone through the git program."""
