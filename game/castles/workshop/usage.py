"""What a deck may leave unused: potions that nobody drinks, and cards that nobody wants."""

from game.castles.events import Drank, Took
from game.castles.state import State
from game.core.events import Event
from game.core.usage import Supply, Usage, Use


def _supplies(state: State) -> list[Supply]:
    deck = state.deck
    supplies = ("potions", "drunk", deck.potions), ("cards", "chosen", deck.cards)
    return [
        Supply(name, verb, {card: deck.title(card) for card in cards})
        for name, verb, cards in supplies
        if cards
    ]


def _used(event: Event) -> list[Use]:
    if isinstance(event, Drank):
        return [("potions", event.potion)]
    return [("cards", event.card)] if isinstance(event, Took) and event.chosen else []


USAGE = Usage(_supplies, _used)
