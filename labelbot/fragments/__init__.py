"""Notes that authors write in files, for towncrier, changesets and changie."""
