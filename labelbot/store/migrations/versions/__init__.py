"""One file a revision. Each only adds: there is no way down but a backup."""
