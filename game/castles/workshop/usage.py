"""What a deck may leave unused: potions that nobody drinks, and cards that nobody wants."""

from game.castles.cards import POTIONS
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


def _drunk(event: Event) -> list[str]:
    return [event.potion] if isinstance(event, Drank) else []


def _used(event: Event) -> list[Use]:
    if isinstance(event, Took) and event.chosen:
        return [("cards", event.card)]
    return [("potions", potion) for potion in _drunk(event)]


USAGE = Usage(_supplies, _used, POTIONS, _drunk)
