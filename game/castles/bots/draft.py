"""How the face-up cards are shared out, if each picker wants the best chance of winning."""

from itertools import permutations
from typing import NamedTuple

from game.castles.bots.judge import Judge
from game.castles.bots.podium import Podium
from game.castles.scoring import with_card
from game.castles.state import State


class Draft(NamedTuple):
    cards: dict[int, str]  # by the seat that gets each
    strengths: tuple[float, ...]
    chances: list[float]


class Drafter:
    def __init__(self, state: State, judge: Judge) -> None:
        self._judge = judge
        self._table = state.table
        self._before = tuple(map(judge.strength, state.hands))
        self._after = [
            {card: judge.strength(with_card(hand, card)) for card in state.table}
            for hand in state.hands
        ]

    def options(self, podium: Podium) -> dict[str, Draft]:
        """How it ends after each card that the next picker could take."""
        takers = podium[-len(self._table) :]
        picker, follower = takers[:2]
        found: dict[str, Draft] = {}
        for cards in permutations(self._table):
            draft = self._shared_out(dict(zip(takers, cards, strict=True)), starter=podium[0])
            card = draft.cards[picker]
            if card not in found or draft.chances[follower] > found[card].chances[follower]:
                found[card] = draft
        return found

    def draft(self, podium: Podium) -> Draft:
        picker = podium[-len(self._table)]
        return max(self.options(podium).values(), key=lambda draft: draft.chances[picker])

    def _shared_out(self, cards: dict[int, str], starter: int) -> Draft:
        strengths = list(self._before)
        for seat, card in cards.items():
            strengths[seat] = self._after[seat][card]
        return Draft(cards, tuple(strengths), self._judge.shares(strengths, starter))
