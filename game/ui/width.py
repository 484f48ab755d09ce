"""How much room a text takes."""

from unicodedata import east_asian_width


def width(text: str) -> int:
    """In Latin letters. A Japanese one is twice as wide."""
    return sum(2 if east_asian_width(letter) in ("W", "F") else 1 for letter in text)
