"""What players must know at a table with nobody to keep the rules for them, and a score sheet."""

from collections import Counter
from collections.abc import Iterator

from game.castles.cards import kind
from game.castles.deck import Deck
from game.castles.state import State
from game.castles.wording import EFFECTS, REROLLING, SCORED, goal, ties
from game.core.words import counted, listed, signed
from game.ui.markup import Html, group, h
from game.ui.workshop.printing import topic

_RULINGS = {  # C12 to C14: what the screen sees to by itself
    "minus": " That includes those yet to roll.",
    "copy": " Their Plus Potions count too.",
    "back": " It must be of this turn.",
}


def aid(state: State) -> Html:
    deck = state.deck
    topics = _set_up(deck), _round(state), _potions(deck), _end(deck)
    return group(h("div.print-topics", topics), _score_sheet(deck, len(state.hands)))


def _set_up(deck: Deck) -> Html:
    hand = [counted(count, deck.title(card)) for card, count in Counter(deck.hand).items()]
    return topic(
        "Set-up",
        f"Shuffle each stack of {counted(deck.rounds, 'card')} by itself, and lay it face down.",
        f"Each player takes {listed(['two dice', *hand])}. Held cards lie face up.",
        "Choose who starts. Play goes clockwise.",
    )


def _round(state: State) -> Html:
    return topic(
        "A round",
        "Turn up the top card of each stack.",
        f"In turn, roll both dice. {REROLLING}",
        ties(state),
        "The highest picks a card, then the second highest. The lowest gets the last.",
        "The highest starts the next round.",
    )


def _potions(deck: Deck) -> Html | None:
    if not (potions := deck.potions):
        return None
    return topic(
        "Potions",
        "Play any number on your own turn, after a roll. That ends your rolling, "
        "and they leave the game.",
        *((h("b", f"{one.capitalize()}: "), EFFECTS[one], _RULINGS.get(one)) for one in potions),
        "A roll is replaced at most once a turn." if {"copy", "back"} & {*potions} else None,
    )


def _end(deck: Deck) -> Html:
    return topic(
        "The end",
        f"{goal(deck)} A card is in one pair at most.",
        "Of tied players, the one with fewer cards wins. Any still tied share the win.",
    )


def _scored(deck: Deck) -> Iterator[tuple[str, int]]:
    """Only what this deck can bring about."""
    keys, points = set(map(kind, deck.faces)), deck.points._asdict()
    for card in filter(deck.can_pair, deck.faces):
        keys.add("defeats" if kind(card) == "defeat" else "match")
    return ((name, points[key]) for key, name in SCORED.items() if key in keys)


def _score_sheet(deck: Deck, players: int) -> Html:
    def row(name: str, worth: Html | None = None) -> Html:
        return h("tr", h("th", name, " ", worth, scope="row"), [h("td")] * players)

    scores = (row(name, h("b", signed(worth))) for name, worth in _scored(deck))
    table = h("table", h("tbody", row("Player"), scores, row("Total")))
    return h("section", h("h4", "Scores"), table)
