"""What labels mean, and which ones a change should have."""
