"""How the face-up cards are shared out, if each picker wants the best chance of winning."""

from typing import NamedTuple

from game.castles.bots.judge import Judge
from game.castles.bots.podium import Podium
from game.castles.cards import without
from game.castles.scoring import with_card
from game.castles.state import State
from game.core.protocol import replaced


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
        return self._options(podium, self._table, {}, self._before)

    def draft(self, podium: Podium) -> Draft:
        return self._draft(podium, self._table, {}, self._before)

    def _options(
        self,
        podium: Podium,
        table: tuple[str, ...],
        cards: dict[int, str],
        strengths: tuple[float, ...],
    ) -> dict[str, Draft]:
        seat = podium[-len(table)]
        return {
            card: self._draft(
                podium,
                without(table, card),
                cards | {seat: card},
                replaced(strengths, seat, self._after[seat][card]),
            )
            for card in table
        }

    def _draft(
        self,
        podium: Podium,
        table: tuple[str, ...],
        cards: dict[int, str],
        strengths: tuple[float, ...],
    ) -> Draft:
        if not table:
            return Draft(cards, strengths, self._judge.shares(strengths, starter=podium[0]))
        seat = podium[-len(table)]
        drafts = self._options(podium, table, cards, strengths).values()
        return max(drafts, key=lambda draft: draft.chances[seat])
