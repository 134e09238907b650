"""The CI summary's two tasks, and what they read and remember."""
