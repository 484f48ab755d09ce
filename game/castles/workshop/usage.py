"""What a deck may leave unused: potions that nobody drinks, and cards that nobody wants."""

from game.castles.cards import POTIONS
from game.castles.events import Drank, Took
from game.castles.state import State
from game.core.events import Event
from game.core.language import tr, trn
from game.core.usage import Supply, Usage, Use, Wording

_POTIONS = Wording(
    question=tr("Are all potions drunk?"),
    caption=tr("Games in which each was drunk, the rarest first."),
    all_used=lambda share: tr("Yes. Even the rarest was drunk in {share} of games.", share=share),
    never_used=lambda games, potions: trn(
        "Never drunk in {count} game: {potions}.",
        "Never drunk in {count} games: {potions}.",
        games,
        potions=potions,
    ),
    used_more=lambda side, potions: tr(
        "Some potions are drunk more often in {side}: {potions}.", side=side, potions=potions
    ),
    absent=tr("This edition has no potions."),
)
_CARDS = Wording(
    question=tr("Are all cards chosen?"),
    caption=tr("Games in which each was chosen, the rarest first."),
    all_used=lambda share: tr("Yes. Even the rarest was chosen in {share} of games.", share=share),
    never_used=lambda games, cards: trn(
        "Never chosen in {count} game: {cards}.",
        "Never chosen in {count} games: {cards}.",
        games,
        cards=cards,
    ),
    used_more=lambda side, cards: tr(
        "Some cards are chosen more often in {side}: {cards}.", side=side, cards=cards
    ),
    folds=(tr("Show all cards"), tr("Show only the rarest cards")),
)


def _supplies(state: State) -> list[Supply]:
    deck = state.deck
    supplies = ("potions", _POTIONS, deck.potions), ("cards", _CARDS, deck.cards)
    return [
        Supply(name, wording, {card: deck.title(card) for card in cards})
        for name, wording, cards in supplies
        if cards
    ]


def _drunk(event: Event) -> list[str]:
    return [event.potion] if isinstance(event, Drank) else []


def _used(event: Event) -> list[Use]:
    if isinstance(event, Took) and event.chosen:
        return [("cards", event.card)]
    return [("potions", potion) for potion in _drunk(event)]


USAGE = Usage(_supplies, _used, POTIONS, _drunk)
