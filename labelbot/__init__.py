"""labelbot makes release notes a by-product of merging."""

__version__ = "0.2.0"
