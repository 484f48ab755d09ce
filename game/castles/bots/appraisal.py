"""What a hand is worth on a deck for which no weights were learned, worked out from its cards.

A seat's final score is taken to be what it can expect, give or take the spread of the rounds to
come. Leads and potions are measured in that spread, so the size of the points does not matter.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import fsum, sqrt
from operator import mul

from game.castles.cards import partner_of
from game.castles.scoring import Hand, score
from game.castles.state import State

CLUTTER = 0.05  # C24: the points that a card costs, since the fewest cards win a tie
FAR_AHEAD = 200  # the logarithm of a strength stays within this, so that no float overflows

# These are rounded from what was learned on the standard deck.
USES = {"copy": 1.9, "plus": 1.8, "minus": 1.15, "back": 0.6}  # each potion's, in spreads
TOO_DEAR = 3  # spreads: a potion that scores so much is never worth drinking
SOUGHT, SHUNNED = 1.2, 0.7  # how much of its fair share a seat gets of a card that makes a pair


class Appraisal:
    """For the hands held while these stacks, which are not empty, are still to be played."""

    def __init__(self, state: State, stacks: Sequence[Sequence[str]]) -> None:
        self._deck, self._seats, self._rounds = state.deck, len(state.hands), len(stacks[0])
        self._to_come = Counter(card for stack in stacks for card in stack)
        self._held = Counter(card for hand in state.hands for card in hand)
        self._potion = state.deck.points.potion - CLUTTER
        self._spread = self._spread_of_a_round(stacks)
        self.slope = (0.85 + 0.1 * self._seats) / (self._spread * sqrt(self._rounds))
        self._top = max(map(self._expected, state.hands))

    def log_strength(self, hand: Hand) -> float:
        lead = self.slope * (self._expected(hand) - self._top)
        return lead / (1 + abs(lead) / FAR_AHEAD)

    def _expected(self, hand: Hand) -> float:
        """The final score, less what any seat can expect from the cards to come."""
        held = Counter(hand)
        points = score(self._deck, hand) - CLUTTER * len(hand)
        return points + self._pairs_ahead(held) + self._uses(held) + self._riddance(held)

    def _pairs_ahead(self, held: Counter[str]) -> float:
        points = []
        for card, count in held.items():
            if not (partner := partner_of(card)) or not (partners := self._to_come[partner]):
                continue
            bonus = self._deck.bonus(card)
            share = (SOUGHT if bonus > 0 else SHUNNED) / self._seats
            if partner == card:  # a lone defeat adds a pair if an odd number more come
                points.append(bonus * (count % 2) * fsum(_draws(partners, share)[1::2]))
            elif (lone := count - held[partner]) > 0:
                points.append(bonus * fsum(_surplus(partners, self._to_come[card], share)[:lone]))
        return fsum(points)

    def _uses(self, held: Counter[str]) -> float:
        """What drinking may gain. Each further potion has fewer good moments left for it."""
        rounds, points = self._rounds, 0.0
        cheapness = max(0, 1 - max(0, self._potion) / (TOO_DEAR * self._spread))
        worth = self._spread * cheapness * cheapness * rounds / (rounds + 1.2)
        for potion, use in USES.items():
            for _ in range(held[potion]):
                points += use * worth
                worth *= (rounds + 4) / (rounds + 6)
        return points

    def _riddance(self, held: Counter[str]) -> float:
        """Potions that count against their holder will be drunk: C14 allows one `back` or `copy`
        a turn, and not in every turn."""
        turns = self._rounds - 0.4
        drunk = held["plus"] + held["minus"] + min(held["back"] + held["copy"], turns)
        return max(0, -self._potion) * drunk

    def _spread_of_a_round(self, stacks: Sequence[Sequence[str]]) -> float:
        """The standard deviation of the seats' gains, when three of them get a card."""
        means, squares = zip(*(self._moments(Counter(stack)) for stack in stacks), strict=True)
        mean, square = fsum(means), fsum(squares)
        square_of_total = square - fsum(map(mul, means, means)) + mean * mean
        variance = (square - square_of_total / self._seats) / self._seats
        return sqrt(max(variance, 0) + CLUTTER * CLUTTER)

    def _moments(self, stack: Mapping[str, int]) -> tuple[float, float]:
        """The mean gain from this stack's next card, and the mean of its square."""
        mean = square = 0.0
        for card, count in stack.items():
            alone, bonus, pairs = float(self._deck.worth(card)), 0, 0.0
            if partner := partner_of(card):
                bonus, pairs = self._deck.bonus(card), self._pairing(card, partner)
            elif alone < 0:  # it is drunk, unless it comes in the last round
                alone /= self._rounds
            gain = alone + bonus * pairs
            mean += gain * count / self._rounds
            square += (gain * gain + bonus * bonus * pairs * (1 - pairs)) * count / self._rounds
        return mean, square

    def _pairing(self, card: str, partner: str) -> float:
        """Roughly the chance that a card to come completes a pair for whoever gets it."""
        own = self._held[card] + self._to_come[card]
        met = self._held[partner] + (self._to_come[partner] - (partner == card)) / 2
        return met / (self._seats + own + met)


@lru_cache(maxsize=256)
def _draws(cards: int, share: float) -> list[float]:
    """The chance that a seat gets 0, 1, 2… of so many cards."""
    odds = [1.0]
    for _ in range(cards):
        cases = zip([*odds, 0.0], [0.0, *odds], strict=True)
        odds = [same * (1 - share) + fewer * share for same, fewer in cases]
    return odds


@lru_cache(maxsize=1024)
def _surplus(partners: int, own: int, share: float) -> list[float]:
    """The chance that a seat gets at least 1, 2, 3… more of the partners than of its own card."""
    got, rivals = _draws(partners, share), _draws(own, share)
    at_least = [fsum(got[count:]) for count in range(1, partners + 1)]
    return [fsum(map(mul, rivals, at_least[more:])) for more in range(partners)]
