"""Rebuilding the model of topics from public repositories: `python -m tools.topic_model`."""
