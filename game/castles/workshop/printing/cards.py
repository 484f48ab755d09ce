"""The cards laid out for cutting: eight to a page, sideways, which leaves room for any printer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.castles.deck import Deck
from game.castles.view.art import PAPER
from game.castles.workshop.printing.art import STARTING
from game.core.language import tr
from game.ui.markup import Child, Html, group, h
from game.ui.workshop.printing import (
    HEIGHT,
    WIDTH,
    Leaf,
    Wishes,
    at,
    box,
    cut_line,
    cut_marks,
    words,
)

CARD_WIDTH, CARD_HEIGHT = 63, 88
COLUMNS, ROWS = 4, 2
BLEED = 0.7
# In the middle of the page, so that a back lies behind its face.
_XS = [HEIGHT / 2 + (column - COLUMNS / 2) * CARD_WIDTH for column in range(COLUMNS + 1)]
_YS = [WIDTH / 2 + (row - ROWS / 2) * CARD_HEIGHT for row in range(ROWS + 1)]


class Printed(NamedTuple):
    card: str
    stack: int


def cards_of(deck: Deck, players: int) -> list[Printed]:
    piles = (*deck.stacks, deck.hand * players)
    return [
        Printed(card, stack)
        for stack, pile in enumerate(piles)
        for card in sorted(pile, key=pile.index)
    ]


def sheets(cards: Sequence[Printed], wishes: Wishes) -> Iterator[Leaf]:
    """Faces and backs are turned opposite ways, so that their tops meet through the paper."""
    room = COLUMNS * ROWS
    pages = [cards[first : first + room] for first in range(0, len(cards), room)]
    advice = tr("Print on both sides, flipped on the long edge.") if wishes.backs else ""
    for number, page in enumerate(pages, 1):
        # Translators: a page with the faces of cards.
        name = tr("Faces {number} of {total}", number=number, total=len(pages))
        yield Leaf(name, _faces(page, wishes), 90, advice)
        if wishes.backs:
            name = tr("Backs {number} of {total}", number=number, total=len(pages))
            yield Leaf(name, _backs(page), -90)


def _faces(cards: Sequence[Printed], wishes: Wishes) -> Html:
    places = [(_XS[index % COLUMNS], _YS[index // COLUMNS]) for index in range(len(cards))]
    size = CARD_WIDTH + 2 * BLEED, CARD_HEIGHT + 2 * BLEED
    return group(
        None if wishes.sparing else (box(x - BLEED, y - BLEED, *size, PAPER) for x, y in places),
        (at(x, y, _face(card)) for (x, y), card in zip(places, cards, strict=True)),
        cut_marks(_XS, _YS),
    )


def _face(printed: Printed) -> Child:
    card, stack = printed
    home = tr("Starting potion") if stack == STARTING else tr("Stack {number}", number=stack + 1)
    return (
        _drawn(f"printed-{card}"),
        words(home, CARD_WIDTH / 2, CARD_HEIGHT - 3, 2.2, fill="#555"),
        cut_line(0, 0, CARD_WIDTH, CARD_HEIGHT),
    )


def _backs(cards: Sequence[Printed]) -> Html:
    """Within a white border and with no line to cut on, so that a printer's slip hardly shows."""
    ground = box(0, 0, CARD_WIDTH, CARD_HEIGHT, "#fff")
    return group(
        (
            at(_XS[-2 - index % COLUMNS], _YS[index // COLUMNS], ground, _drawn(f"reverse-{stack}"))
            for index, (_, stack) in enumerate(cards)
        ),
        cut_marks(_XS, _YS),
    )


def _drawn(name: str) -> Html:
    return h("use", href=f"#{name}", width=CARD_WIDTH, height=CARD_HEIGHT)
