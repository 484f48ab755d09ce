"""What can happen in Mask of Greed, beside the common events."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.greed.state import Duel
from game.greed.weapons import Weapons


class Moved(NamedTuple):
    seat: int
    start: str
    path: tuple[str, ...]


class PickedUp(NamedTuple):
    seat: int
    tile: str
    weapons: Weapons


class MaskFreed(NamedTuple):
    pass


class Connected(NamedTuple):
    seat: int
    other: int


class Severed(NamedTuple):
    seats: tuple[int, int]
    cause: Literal["mask", "all weapons", "last two"]


class Attacked(NamedTuple):
    duel: Duel


class Defended(NamedTuple):
    duel: Duel


class Clashed(NamedTuple):
    """Both dice of a duel, the attacker's first. Equal totals are a tie."""

    duel: Duel
    faces: tuple[int, int]
    totals: tuple[int, int]


class Dropped(NamedTuple):
    seat: int
    tile: str
    weapons: Weapons  # none, where there was nothing to drop


class Eliminated(NamedTuple):
    seat: int


class Declined(NamedTuple):
    seat: int


class TimeRanOut(NamedTuple):
    rounds: int


def picked_up(events: Iterable[object]) -> Weapons:
    return frozenset(w for event in events if isinstance(event, PickedUp) for w in event.weapons)
