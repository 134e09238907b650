"""Reading and writing the small text formats that every layer shares."""
