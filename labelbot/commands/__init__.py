"""Reading, authorising and answering the commands that people type."""
