"""The story that `make demo` tells, with the real server and the fake GitHub."""
