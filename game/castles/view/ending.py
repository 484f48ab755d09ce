"""The result: the final score, kind by kind, and a picture of its key moment."""

from game.castles.cards import kind
from game.castles.events import Drank, Took
from game.castles.scoring import score
from game.castles.state import State
from game.castles.view.art import face, mini, samples
from game.castles.view.tray import standing_dice
from game.core.language import tr, trc, trn
from game.ui.markup import Child, group
from game.ui.view import Frame, Kind
from game.ui.widgets import die, emblem

_NAMES = {
    "princess": tr("Princesses"),
    "castle": tr("Castles"),
    "potion": tr("Potions"),
    "defeat": tr("Defeats"),
}


def tally(frame: Frame[State]) -> list[Kind]:
    deck, hands = frame.state.deck, frame.state.hands

    def scored(*sorts: str) -> list[int]:
        return [score(deck, tuple(card for card in hand if kind(card) in sorts)) for hand in hands]

    def part(sort: str) -> Kind:
        held = [card for hand in hands for card in hand if kind(card) == sort]
        return Kind(_NAMES[sort], group(map(mini, samples(deck, sort) or held[:1])), scored(sort))

    # Scored kind by kind, a hand lacks only the bonus that joins a princess to a castle.
    apart = zip(scored("princess", "castle"), scored("princess"), scored("castle"), strict=True)
    bonuses = [together - princesses - castles for together, princesses, castles in apart]
    matches = Kind(
        trc("of a princess with her castle", "Matches"),
        group(map(mini, samples(deck, "princess", "castle"))),
        bonuses,
    )
    kinds = part("princess"), part("castle"), matches, part("potion"), part("defeat")
    return [one for one in kinds if any(one.points)]


def glimpse(frame: Frame[State]) -> Child:
    """Who took which card, or else the dice that stand, with the potion that was drunk."""
    if takes := [event for event in frame.events if isinstance(event, Took)]:
        return [(emblem(took.seat), face(took.card)) for took in takes]
    seat = frame.before().state.seat
    potions = [face(event.potion) for event in frame.events if isinstance(event, Drank)]
    return emblem(seat), map(die, standing_dice(frame, seat)), potions


def verdict(frame: Frame[State], seat: int) -> str:
    """C24, where it matters."""
    scores = frame.state.scores
    if scores[seat] < max(scores) or scores.count(max(scores)) == 1:
        return ""
    return trn(
        "Holds {count} card: fewer breaks the tie.",
        "Holds {count} cards: fewer breaks the tie.",
        len(frame.state.hands[seat]),
    )
