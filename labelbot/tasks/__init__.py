"""Units of work that read, decide and write. None of them needs a queue."""
