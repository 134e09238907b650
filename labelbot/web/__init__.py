"""The App's HTTP endpoints."""
