"""Castles & Potions on paper."""

from game.castles.state import State
from game.castles.workshop.printing.aid import aid
from game.castles.workshop.printing.art import symbols
from game.castles.workshop.printing.cards import CARD_HEIGHT, CARD_WIDTH, cards_of, sheets
from game.core.language import tr, trn
from game.core.words import sentences
from game.ui.workshop.printing import Kit, Part, Wishes

WITH_BACKS = tr(
    "Print on both sides, flipped on the long edge, and cut from the side with the faces. "
    "Thin card is best."
)
FACES_ONLY = tr(
    "Print on one side. Each face names its stack, so sleeves of three colours will do."
)


def kit(state: State, wishes: Wishes) -> Kit:
    cards = cards_of(state.deck, wishes.players)
    size = trn(
        "{count} card of {width} × {height} mm.",
        "{count} cards of {width} × {height} mm.",
        len(cards),
        width=CARD_WIDTH,
        height=CARD_HEIGHT,
    )
    advice = sentences(size, WITH_BACKS if wishes.backs else FACES_ONLY)
    return Kit(
        art=symbols(state.deck, sparing=wishes.sparing),
        parts=[Part("cards", tr("Cards"), advice, list(sheets(cards, wishes)))],
        aid=aid(state),
        needs=trn(
            "You also need {count} six-sided die, two for each player.",
            "You also need {count} six-sided dice, two for each player.",
            2 * wishes.players,
        ),
        page_starts=("C5", "C16"),
        has_backs=True,
    )
