"""Our own tables: what GitHub cannot tell us, and caches of what it can."""
