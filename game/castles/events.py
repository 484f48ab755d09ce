"""What can happen in Castles & Potions, beside the common events."""

from typing import NamedTuple


class Dealt(NamedTuple):
    card: str
    stack: int


class RolledLower(NamedTuple):
    seat: int


class Drank(NamedTuple):
    seat: int
    potion: str
    total: int
    copied: int | None


class Stopped(NamedTuple):
    seat: int
    total: int


class Took(NamedTuple):
    seat: int
    card: str
    points: int
    chosen: bool  # or left over for the lowest
