"""Cards for paper, on a 100 × 140 grid. They say what they do, since none can be tapped."""

import re
from collections.abc import Iterator

from game.castles.cards import kind, partner_of
from game.castles.deck import Deck
from game.castles.titles import KINDS
from game.castles.view.art import BACKS, CARD, GOLD, INK, PAPER, illustration
from game.castles.wording import EFFECTS
from game.core.language import tr, trc
from game.core.words import signed
from game.ui.art import circle, guessed_width, path, stamp, symbol
from game.ui.markup import Child, Html, group
from game.ui.workshop.printing import BLACK, WHITE, at, box, outlined, words

STARTING = len(BACKS)  # the starting potions, counted as one more stack
_BACKS = (*BACKS, ("#5d3a8c", "i-flask"))
_ACROSS, _TYPE = 88, 5.4  # the room for a line of words, and the size of a card's effect
_BREAK = re.compile("[ \u3001-\u9fff](?![、。ー])")  # Japanese has no spaces
_FLASK = "M9 1h6v2.5h-.8v5.3a7.3 7.3 0 1 1-4.4 0V3.5H9z"


def symbols(deck: Deck, *, sparing: bool) -> Html:
    faces = (symbol(f"printed-{card}", CARD, _face(deck, card, sparing)) for card in deck.faces)
    backs = (
        symbol(f"reverse-{stack}", CARD, _back(stack, sparing)) for stack in range(len(_BACKS))
    )
    flask = symbol("i-flask", "0 0 24 24", path(_FLASK, "currentColor"))
    return group(flask, faces, backs, _for_the_book(deck) if sparing else None)


def _for_the_book(deck: Deck) -> Iterator[Html]:
    """In place of the table's coloured cards."""
    blank = box(1, 1, 98, 138, WHITE, rx=9, stroke=BLACK, stroke_width=1.5)
    for card in deck.faces:
        sort = words(KINDS[kind(card)], 50, 134.5, 11.5, _ACROSS, kind="display")
        for size in ("card", "mini"):
            yield symbol(f"{size}-{card}", CARD, blank, outlined(illustration(deck, card)), sort)
    for stack in range(STARTING):
        yield symbol(f"back-{stack}", CARD, blank, _back(stack, sparing=True))


def _face(deck: Deck, card: str, sparing: bool) -> Child:
    lines = _lines(_effect(deck, card))
    shapes = (
        at(8, 3, illustration(deck, card), scale=0.84),
        words(KINDS[kind(card)], 50, 116.5, 10, _ACROSS, fill=INK, kind="display"),
        (
            words(line, 50, 126.8 + 5.8 * (index - (len(lines) - 1) / 2), _TYPE, _ACROSS, fill=INK)
            for index, line in enumerate(lines)
        ),
    )
    return outlined(shapes) if sparing else shapes


def _effect(deck: Deck, card: str) -> str:
    partner, bonus = partner_of(card), deck.bonus(card)
    if partner is None:
        return EFFECTS[card]
    if not (bonus and deck.can_pair(card)):
        return ""
    if partner == card:
        return tr("{points} more for each two alike.", points=signed(bonus))
    if kind(partner) == "castle":
        return tr("{points} more as a pair with a castle of this crest.", points=signed(bonus))
    return tr("{points} more as a pair with a princess of this crest.", points=signed(bonus))


def _lines(sentence: str) -> list[str]:
    """A long one is broken at the last chance before its middle."""
    chances = [gap.end() for gap in _BREAK.finditer(sentence) if gap.end() <= len(sentence) // 2]
    if guessed_width(sentence) * _TYPE <= _ACROSS or not chances:
        return sentence.splitlines()
    return [sentence[: chances[-1]].rstrip(), sentence[chances[-1] :]]


def _back(stack: int, sparing: bool) -> Child:
    colour, mark = _BACKS[stack]
    ground, line, lettering = (WHITE, BLACK, BLACK) if sparing else (colour, GOLD, PAPER)
    name = (
        trc("on the back of a starting potion", "Start")
        if stack == STARTING
        else tr("Stack {number}", number=stack + 1)
    )
    lattice = "M50 10L90 70 50 130 10 70zM10 10l80 120M90 10L10 130"
    thick = 0.8 if sparing else 1.6
    return (
        box(5, 5, 90, 130, ground, rx=5),
        path(lattice, stroke=line, stroke_width=0.3 if sparing else 0.6),
        box(10, 10, 80, 120, "none", rx=2, stroke=line, stroke_width=thick),
        circle(50, 70, 27, ground, stroke=line, stroke_width=thick),
        stamp(mark, 50, 63, 27, color=line),
        words(name, 50, 86.5, 9, 38, fill=lettering, kind="display"),
    )
