"""Each seat's chance of winning between two rounds: its share of all the seats' strengths.

Floats here and in the search are only added, multiplied and divided, and totalled with `fsum`.
That gives the same bits everywhere, which `math.exp`, `**` and the built-in `sum` do not.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from math import fsum
from operator import mul
from typing import NamedTuple

from game.castles.bots.appraisal import Appraisal
from game.castles.bots.weights import KNOTS, WEIGHTS
from game.castles.cards import POTIONS
from game.castles.deck import STANDARD, Deck
from game.castles.scoring import Hand, score
from game.castles.state import State

# At the end the strongest seat simply wins. A sliver still goes by strength, so that a seat
# whose fate is sealed plays on for points.
PLAY_FOR_POINTS = 1e-6
FINAL_POINT = 0.3  # in the logarithm of a strength


class HandFeatures(NamedTuple):
    """What the expert notices about a hand. weights.py says what each is worth."""

    points: int
    points_at_stake: float  # a lead counts for less if the cards to come are rich
    plus: int
    minus: int
    copy: int
    back: int
    potion_pairs: int  # each further potion is worth less,
    like_potions: int  # and more so if it is of a kind already held
    back_with_others: int  # `back` makes a reroll safe, but seldom wins a round alone
    castles_awaited: int  # lone princesses whose castle is still to come
    princesses_awaited: int
    second_chances: int  # matches to come beyond those needed
    defeats_feared: int  # defeats to come that would make a pair


class OrderFeatures(NamedTuple):
    rolls_first: int
    rolls_last: int


def stakes(deck: Deck, cards: Sequence[str]) -> float:
    """How many more points than usual these cards offer, for each round that they fill."""
    return _points_a_round(deck, cards) - _points_a_round(deck, deck.cards) if cards else 0.0


def hand_features(
    deck: Deck, hand: Hand, to_come: Mapping[str, int], stakes: float
) -> HandFeatures:
    castles = princesses = second_chances = defeats_feared = 0
    for first, second in deck.pairs:
        if first == second:  # two like defeats
            defeats_feared += to_come[first] if hand.count(first) % 2 else 0
        elif lone_princesses := hand.count(first) - hand.count(second):
            match = second if lone_princesses > 0 else first
            awaited = min(abs(lone_princesses), to_come[match])
            second_chances += to_come[match] - awaited
            if lone_princesses > 0:
                castles += awaited
            else:
                princesses += awaited
    plus, minus, copy, back = potions = [hand.count(potion) for potion in POTIONS]
    return HandFeatures(
        points=score(deck, hand),
        points_at_stake=score(deck, hand) * stakes,
        plus=plus,
        minus=minus,
        copy=copy,
        back=back,
        potion_pairs=_pairs(sum(potions)),
        like_potions=sum(map(_pairs, potions)),
        back_with_others=back * (plus + minus + copy),
        castles_awaited=castles,
        princesses_awaited=princesses,
        second_chances=second_chances,
        defeats_feared=defeats_feared,
    )


def order_features(seat: int, starter: int, seats: int) -> OrderFeatures:
    return OrderFeatures(seat == starter, (seat + 1) % seats == starter)


def _points_a_round(deck: Deck, cards: Sequence[str]) -> float:
    return sum(map(deck.worth, cards)) * len(deck.stacks) / len(cards)


def _pairs(count: int) -> int:
    return count * (count - 1) // 2


def is_unfamiliar(state: State) -> bool:
    """Whether the deck is another than the one that the weights were learned on."""
    return not state.deck.plays_like(STANDARD)


class Judge:
    """For the hands held while this position's stacks are still to be played."""

    def __init__(self, state: State) -> None:
        self._deck = state.deck
        self.rounds_left = len(state.stacks[-1])
        dealt = state.table if state.phase == "deal" else ()
        to_come = list(chain(dealt, *state.stacks))
        self._to_come, self._stakes = Counter(to_come), stakes(state.deck, to_come)
        self._strengths: dict[Hand, float] = {}
        seats = range(len(state.hands))
        self._weights = self._weights_of(HandFeatures._fields, len(seats))
        weights = self._weights_of(OrderFeatures._fields, len(seats))
        edges = [_exp(_dot(weights, order_features(seat, 0, len(seats)))) for seat in seats]
        self._edges = [[edges[seat - starter] for seat in seats] for starter in seats]
        self._log_strength = self._learned
        self.point = self._weights[0] + self._weights[1] * self._stakes  # in a strength's logarithm
        if self.rounds_left and is_unfamiliar(state):
            stacks = [stack + dealt[n : n + 1] for n, stack in enumerate(state.stacks)]
            appraisal = Appraisal(state, stacks)
            self._log_strength, self.point = appraisal.log_strength, appraisal.slope

    def features(self, hand: Hand) -> HandFeatures:
        return hand_features(self._deck, hand, self._to_come, self._stakes)

    def strength(self, hand: Hand) -> float:
        if hand not in self._strengths:
            if self.rounds_left:
                self._strengths[hand] = _exp(self._log_strength(hand))
            else:  # C24: the score, then the fewest cards
                most_cards = len(self._deck.cards) + len(self._deck.hand)
                merit = score(self._deck, hand) - len(hand) / most_cards
                self._strengths[hand] = _exp(FINAL_POINT * merit)
        return self._strengths[hand]

    def shares(self, strengths: Sequence[float], starter: int) -> list[float]:
        """Each seat's chance of winning, when `starter` opens the next round."""
        if self.rounds_left:
            return normalised(list(map(mul, strengths, self._edges[starter])))
        top = max(strengths)
        wins = normalised([strength == top for strength in strengths])
        return [
            (1 - PLAY_FOR_POINTS) * win + PLAY_FOR_POINTS * share
            for win, share in zip(wins, normalised(strengths), strict=True)
        ]

    def _learned(self, hand: Hand) -> float:
        return _dot(self._weights, self.features(hand))

    def _weights_of(self, names: Sequence[str], seats: int) -> list[float]:
        blend = knot_blend(self.rounds_left)
        return [_dot(blend, WEIGHTS[seats][name]) for name in names]


def knot_blend(rounds_left: int) -> list[float]:
    """Weights are learned at a few KNOTS, and run straight between them. How much each counts."""
    rounds_left = min(rounds_left, KNOTS[-1])
    upper = max(1, sum(knot < rounds_left for knot in KNOTS))
    part = (rounds_left - KNOTS[upper - 1]) / (KNOTS[upper] - KNOTS[upper - 1])
    blend = [0.0] * len(KNOTS)
    blend[upper - 1], blend[upper] = 1 - part, part
    return blend


def normalised(odds: Sequence[float]) -> list[float]:
    total = fsum(odds)
    return [part / total for part in odds]


def mixed(odds: Sequence[float], chances: Sequence[Sequence[float]]) -> list[float]:
    """Each seat's mean chance over several cases."""
    return [_dot(odds, column) for column in zip(*chances, strict=True)]


def _dot(left: Sequence[float], right: Sequence[float]) -> float:
    return fsum(map(mul, left, right))


def _exp(x: float) -> float:
    """As (1 + x/n)ⁿ, which for n = 2²⁴ is close enough."""
    power = 1 + x / (1 << 24)
    for _ in range(24):
        power *= power
    return power
