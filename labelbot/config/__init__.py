"""A repository's config: a file per section, loaded into frozen dataclasses."""
