"""Short, stable fingerprints of text."""

from hashlib import sha256


def digest(text: str) -> str:
    """Fingerprints are stored, so this never changes."""
    return sha256(text.encode(errors="replace")).hexdigest()[:12]
