"""The body of a draft release: kept current, around what people have written in it."""
