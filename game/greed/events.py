"""What can happen in Mask of Greed, beside the common events."""

from collections.abc import Iterable
from typing import Literal

from game.core.events import Event
from game.greed.state import Duel
from game.greed.weapons import Weapons


class Moved(Event):
    seat: int
    start: str
    path: tuple[str, ...]


class PickedUp(Event):
    seat: int
    tile: str
    weapons: Weapons


class MaskFreed(Event):
    pass


class Connected(Event):
    seat: int
    other: int


class Severed(Event):
    seats: tuple[int, int]
    cause: Literal["mask", "all weapons", "last two"]


class Attacked(Event):
    duel: Duel


class Defended(Event):
    duel: Duel


class Clashed(Event):
    """Both dice of a duel, the attacker's first. Equal totals are a tie."""

    duel: Duel
    faces: tuple[int, int]
    totals: tuple[int, int]

    @property
    def winner(self) -> int | None:
        attack, defence = self.totals
        if attack == defence:
            return None
        return self.duel.attacker if attack > defence else self.duel.defender


class Dropped(Event):
    seat: int
    tile: str
    weapons: Weapons  # none, where there was nothing to drop


class Eliminated(Event):
    seat: int


class Declined(Event):
    seat: int
    had_choice: bool


class TimeRanOut(Event):
    rounds: int


class FirstFell(Event):
    """G35."""


class DuelsCounted(Event):
    """G38: those with the most power, and how many duels each has won."""

    seats: tuple[int, ...]
    won: tuple[int, ...]


def dropped(events: Iterable[Event]) -> Weapons:
    return frozenset(w for event in events if isinstance(event, Dropped) for w in event.weapons)


def picked_up(events: Iterable[Event]) -> Weapons:
    return frozenset(w for event in events if isinstance(event, PickedUp) for w in event.weapons)
