"""Events that every game emits, beside its own."""

from typing import NamedTuple


class TurnBegan(NamedTuple):
    seat: int


class RoundBegan(NamedTuple):
    round: int


class Rolled(NamedTuple):
    seat: int
    faces: tuple[int, ...]
    sides: int = 6


class GameEnded(NamedTuple):
    winners: tuple[int, ...]
