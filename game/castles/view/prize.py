"""What a place in the round earns, and the picture of it that each choice carries."""

from game.castles.cards import without
from game.castles.rules import chance_below
from game.castles.state import State
from game.castles.view.art import face
from game.core.language import tr
from game.ui.markup import Html, h

CHOICES = {"first": 3, "second": 2, "nothing": 0, "last": 1}  # cards, for each prize
_CERTAIN = {"first": tr("1st pick"), "second": tr("2nd pick"), "nothing": tr("no card")}
_SO_FAR = {"first": tr("1st so far"), "second": tr("2nd so far"), "nothing": tr("no card so far")}


def prize(place: int, places: int) -> str:
    """C17, C18: "first", "second", "nothing" or "last". The highest is place 0."""
    if place < 2:
        return ("first", "second")[place]
    return "last" if place == places - 1 else "nothing"


def earned(state: State) -> str:
    """The prize of the player to act, among those who have rolled."""
    return prize(state.ranking.index(state.seat), len(state.ranking))


def is_settled(state: State) -> bool:
    """Whether nobody is still to roll."""
    return len(state.ranking) == len(state.hands)


def stake(state: State, *, shows_odds: bool) -> Html:
    """The cards that stopping now would bring, the best in front. A "?" grows with the doubt."""
    place, cards = earned(state), _cards(state)
    if place != "last":
        words = (_CERTAIN if is_settled(state) else _SO_FAR)[place]
    elif is_settled(state):
        words = tr("last card, perhaps the {card}", card=state.deck.title(cards[0]))
    else:
        words = tr("last so far, perhaps the {card}", card=state.deck.title(cards[0]))
    doubt = None
    if place == "last" or not is_settled(state):
        size = _threat(state) if shows_odds and place in ("first", "second") else 0
        doubt = h("b", "?", aria_hidden="true", style=f"--doubt:{size:.2f}")
    return h("span.prize", map(face, cards), doubt, h("span.sr-only", f" {words}"), kind=place)


def _threat(state: State) -> float:
    """The chance that somebody's first roll, of those still to come, is higher than this one."""
    at_most = chance_below(state.attempts[state.seat].raised + 1)
    return 1 - at_most ** state.sums.count(None)


def _cards(state: State) -> list[str]:
    """The second is sure of one of their best two. The last is left what others gain least by."""

    def best_first(seat: int, cards: tuple[str, ...]) -> list[str]:
        return sorted(cards, key=lambda card: -state.gain(seat, card))

    place, left = earned(state), state.table
    if place != "last":
        return best_first(state.seat, left)[: CHOICES[place]]
    for picker in state.ranking[:2]:
        left = without(left, best_first(picker, left)[0])
    return list(left)
