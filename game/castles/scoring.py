"""What a hand is worth, and who wins."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.castles.cards import PAIRS, POINTS, kind, without

Hand = tuple[str, ...]  # sorted


class Group(NamedTuple):
    """A pair or a single card, with all that it scores."""

    cards: tuple[str, ...]
    points: int


def groups(hand: Hand) -> list[Group]:
    """C21 to C23: the pairs first, since a card is in one pair at most, then the single cards."""
    found = []
    for (first, second), bonus in PAIRS.items():
        while first in hand and second in (rest := without(hand, first)):
            found.append(Group((first, second), POINTS[kind(first)] + POINTS[kind(second)] + bonus))
            hand = without(rest, second)
    return found + [Group((card,), POINTS[kind(card)]) for card in hand]


@lru_cache(maxsize=4096)
def score(hand: Hand) -> int:
    return sum(group.points for group in groups(hand))


def with_card(hand: Hand, card: str) -> Hand:
    return tuple(sorted((*hand, card)))


def gain(hand: Hand, card: str) -> int:
    """How much this card would add to the hand's score."""
    return score(with_card(hand, card)) - score(hand)


def winners(hands: Sequence[Hand]) -> tuple[int, ...]:
    """C24: the highest score, then the fewest cards; players still tied share the win."""
    merits = [(score(hand), -len(hand)) for hand in hands]
    return tuple(seat for seat, merit in enumerate(merits) if merit == max(merits))
