"""The CI summary's two tasks, and what they read and remember."""

from labelbot.tasks.ci.summary import route, summarize

__all__ = ["route", "summarize"]
