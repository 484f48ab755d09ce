"""Castles & Potions on paper."""

from game.castles.state import State
from game.castles.workshop.printing.aid import aid
from game.castles.workshop.printing.art import symbols
from game.castles.workshop.printing.cards import CARD_HEIGHT, CARD_WIDTH, cards_of, sheets
from game.core.words import counted
from game.ui.workshop.printing import Kit, Part, Wishes

WITH_BACKS = (
    "Print on both sides, flipped on the long edge, and cut from the side with the faces. "
    "Thin card is best."
)
FACES_ONLY = "Print on one side. Each face names its stack, so sleeves of three colours will do."


def kit(state: State, wishes: Wishes) -> Kit:
    cards = cards_of(state.deck, wishes.players)
    size = f"{counted(len(cards), 'card')} of {CARD_WIDTH} × {CARD_HEIGHT} mm."
    advice = f"{size} {WITH_BACKS if wishes.backs else FACES_ONLY}"
    return Kit(
        art=symbols(state.deck, sparing=wishes.sparing),
        parts=[Part("Cards", advice, list(sheets(cards, wishes)))],
        aid=aid(state),
        needs=f"You also need {2 * wishes.players} six-sided dice, two for each player.",
        page_starts=("A round", "Taking cards"),
        has_backs=True,
    )
