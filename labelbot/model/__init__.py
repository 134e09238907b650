"""The values that the layers pass to each other, and the errors."""
