"""Guessing the topic and the area of a change that nobody has placed. Pure, and without numpy."""
