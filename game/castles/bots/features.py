"""What the expert notices about a seat between two rounds. weights.py says what each is worth."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.castles.cards import CRESTS, MONSTERS, POINTS, POTIONS, STACKS, kind
from game.castles.scoring import Hand, score

_COUPLES = [(f"princess-{crest}", f"castle-{crest}") for crest in CRESTS]
_ALL_CARDS = [card for stack in STACKS for card in stack]
_POINTS = {card: POINTS[kind(card)] for card in _ALL_CARDS}
_DEFEATS = [f"defeat-{monster}" for monster in MONSTERS]


class HandFeatures(NamedTuple):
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


def stakes(cards: Sequence[str]) -> float:
    """How many more points than usual these cards offer, for each round that they fill."""
    return _points_a_round(cards) - _points_a_round(_ALL_CARDS) if cards else 0.0


def hand_features(hand: Hand, to_come: Mapping[str, int], stakes: float) -> HandFeatures:
    castles = princesses = second_chances = 0
    for princess, castle in _COUPLES:
        if lone := hand.count(princess) - hand.count(castle):
            match = castle if lone > 0 else princess
            awaited = min(abs(lone), to_come[match])
            castles += awaited * (lone > 0)
            princesses += awaited * (lone < 0)
            second_chances += to_come[match] - awaited
    plus, minus, copy, back = potions = [hand.count(potion) for potion in POTIONS]
    return HandFeatures(
        points=score(hand),
        points_at_stake=score(hand) * stakes,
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
        defeats_feared=sum(to_come[defeat] for defeat in _DEFEATS if hand.count(defeat) % 2),
    )


def order_features(seat: int, starter: int, seats: int) -> OrderFeatures:
    return OrderFeatures(seat == starter, (seat + 1) % seats == starter)


def _points_a_round(cards: Sequence[str]) -> float:
    return sum(_POINTS[card] for card in cards) * len(STACKS) / len(cards)


def _pairs(count: int) -> int:
    return count * (count - 1) // 2
