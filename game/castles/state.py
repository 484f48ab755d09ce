"""A position, and what can be read off it."""

from typing import Literal, NamedTuple

from game.castles.deck import Deck
from game.castles.scoring import Hand, gain, score
from game.core.protocol import CHANCE

PLUS = 2  # C11

Phase = Literal["deal", "turn", "dice", "pick", "over"]


class Attempt(NamedTuple):
    """What one seat has done in this round."""

    dice: tuple[int, ...] = ()
    previous: tuple[int, ...] = ()  # the dice of the roll before
    roll: int | None = None  # the dice's total, or what replaced it
    replaced_by: str | None = None  # "back" or "copy"
    pluses: int = 0
    minuses: int = 0
    may_roll: bool = True

    @property
    def raised(self) -> int:
        """C11: the roll with the seat's own `plus` potions, which is also what a `copy` takes."""
        return (self.roll or 0) + PLUS * self.pluses

    @property
    def is_lower(self) -> bool:
        """C8: the last roll was lower than the one before it."""
        return sum(self.dice) < sum(self.previous)


class State(NamedTuple):
    deck: Deck
    ties_to_later: bool
    stacks: tuple[tuple[str, ...], ...]  # what is left in each, in no order: it is not drawn yet
    hands: tuple[Hand, ...]
    attempts: tuple[Attempt, ...]
    table: tuple[str, ...] = ()
    phase: Phase = "deal"
    round: int = 1
    starter: int = 0
    seat: int = 0  # whose turn or pick it is
    winners: tuple[int, ...] = ()

    @property
    def to_act(self) -> int | None:
        if self.phase == "over":
            return None
        return CHANCE if self.phase in ("deal", "dice") else self.seat

    @property
    def scores(self) -> list[int]:
        return [score(self.deck, hand) for hand in self.hands]

    def gain(self, seat: int, card: str) -> int:
        return gain(self.deck, self.hands[seat], card)

    @property
    def order(self) -> list[int]:
        """C6: the seats as they roll in this round."""
        return [*range(self.starter, len(self.hands)), *range(self.starter)]

    @property
    def sums(self) -> list[int | None]:
        """C15: the roll, plus one's own `plus` potions, less the `minus` potions of all others."""
        minuses = sum(attempt.minuses for attempt in self.attempts)
        return [
            None if own.roll is None else own.raised - (minuses - own.minuses)
            for own in self.attempts
        ]

    @property
    def total(self) -> int:
        """The sum of the seat to act."""
        return self.sums[self.seat] or 0

    @property
    def ranking(self) -> list[int]:
        """C16: those who have rolled, highest first. The sort is stable, which settles ties."""
        sums = self.sums
        order = self.order[::-1] if self.ties_to_later else self.order
        rolled = {seat: total for seat in order if (total := sums[seat]) is not None}
        return sorted(rolled, key=lambda seat: -rolled[seat])
