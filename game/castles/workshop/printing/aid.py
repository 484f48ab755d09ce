"""What players must know at a table with nobody to keep the rules for them, and a score sheet."""

from collections import Counter
from collections.abc import Iterator

from game.castles.cards import kind
from game.castles.deck import Deck
from game.castles.handful import potions_counted
from game.castles.state import State
from game.castles.titles import POTION_NAMES
from game.castles.wording import EFFECTS, REROLLING, SCORED, goal, ties
from game.core.language import tr, trn
from game.core.words import listed, sentences, signed
from game.ui.markup import Html, group, h
from game.ui.workshop.printing import topic

_RULINGS = {  # C12 to C14: what the screen sees to by itself
    "minus": tr("That includes those yet to roll."),
    "copy": tr("Their Plus Potions count too."),
    "back": tr("It must be of this turn."),
}


def aid(state: State) -> Html:
    deck = state.deck
    topics = _set_up(deck), _round(state), _potions(deck), _end(deck)
    return group(h("div.print-topics", topics), _score_sheet(deck, len(state.hands)))


def _set_up(deck: Deck) -> Html:
    hand = [potions_counted(card, count) for card, count in Counter(deck.hand).items()]
    return topic(
        tr("Set-up"),
        trn(
            "Shuffle each stack of {count} card by itself, and lay it face down.",
            "Shuffle each stack of {count} cards by itself, and lay it face down.",
            deck.rounds,
        ),
        tr(
            "Each player takes {things}. Held cards lie face up.",
            things=listed([tr("two dice"), *hand]),
        ),
        tr("Choose who starts. Play goes clockwise."),
    )


def _round(state: State) -> Html:
    return topic(
        tr("A round"),
        tr("Turn up the top card of each stack."),
        sentences(tr("In turn, roll both dice."), REROLLING),
        ties(state),
        tr("The highest picks a card, then the second highest. The lowest gets the last."),
        tr("The highest starts the next round."),
    )


def _potions(deck: Deck) -> Html | None:
    if not (potions := deck.potions):
        return None
    return topic(
        tr("Potions"),
        tr(
            "Play any number on your own turn, after a roll. That ends your rolling, "
            "and they leave the game."
        ),
        *map(_potion, potions),
        tr("A roll is replaced at most once a turn.") if {"copy", "back"} & {*potions} else None,
    )


def _potion(potion: str) -> Html:
    name = h("b", tr("{potion}:", potion=POTION_NAMES[potion]))
    return group(name, " ", sentences(EFFECTS[potion], _RULINGS.get(potion)))


def _end(deck: Deck) -> Html:
    return topic(
        tr("The end"),
        sentences(goal(deck), tr("A card is in one pair at most.")),
        tr("Of tied players, the one with fewer cards wins. Any still tied share the win."),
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
    table = h("table", h("tbody", row(tr("Player")), scores, row(tr("Total"))))
    return h("section", h("h4", tr("Scores")), table)
