"""Finding why a CI job failed, whose failure it is, and how to say so."""
