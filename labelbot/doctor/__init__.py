"""The checks of `labelbot doctor`. They read, and never write."""
