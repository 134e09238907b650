"""What should exist on a pull request: its check, comments and labels."""
