"""Mask of Greed on paper."""

from game.core.language import tr
from game.greed.board import STANDARD
from game.greed.state import State
from game.greed.workshop.printing import board, pieces
from game.greed.workshop.printing.aid import aid
from game.greed.workshop.printing.art import line_art
from game.ui.markup import Html
from game.ui.workshop.printing import Kit, Part, Wishes

NEEDS = tr(
    "You also need two six-sided dice and a four-sided one. "
    "In place of that, roll a six-sided die until it shows 4 or less."
)


def kit(state: State, wishes: Wishes) -> Kit:
    sparing = wishes.sparing
    pages = pieces.tokens(sparing), pieces.mats(state.rules.rounds, sparing)
    advice = tr("Print on one side. Glue the tokens to card before you cut them out.")
    # Only the standard board's rules have diagrams.
    middle = ("G7", "G13", "G19") if state.board == STANDARD else ("G11",)
    return Kit(
        art=state.board.derived(line_art) if sparing else Html(),
        parts=[board.part(state.board, sparing), Part("pieces", tr("Pieces"), advice, pages)],
        aid=aid(state.rules),
        needs=NEEDS,
        page_starts=("G3", *middle, "G25", "G33"),
    )
