"""Reading a changelog, learning its form, and adding to it. Pure: text in, text out."""
