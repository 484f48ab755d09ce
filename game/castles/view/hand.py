"""A hand, laid out by crest and by monster, with a gap wherever half of a pair is missing."""

from functools import lru_cache
from math import ceil

from game.castles.cards import partner_of
from game.castles.deck import Cards, Deck
from game.castles.scoring import Hand, groups, score
from game.castles.view.art import gap, mini
from game.core.language import tr
from game.core.words import listed
from game.ui.markup import Html, group, h, kinds

ROWS = (1, 2, 3, 4)  # the styles take whichever gives the largest cards


def makes_pair(deck: Deck, hand: Hand, card: str) -> bool:
    """Whether the card would find its other half there, whatever the two then score."""
    return any(held.cards == (partner_of(card),) for held in groups(deck, hand))


@lru_cache(maxsize=32)
def laid_out(
    deck: Deck, seat: int, hand: Hand, offer: Cards, arrival: tuple[str, int] | None
) -> Html:
    """`arrival` is a card that has just been won, with the stack that it lay beside."""
    sets = _sets(deck, hand)
    new, stack = arrival or ("", 0)
    # Of the sets with such a card, a single one is the latest: see `_sets`.
    latest = max((n for n, (_, held) in enumerate(sets) if new in held), default=None)
    drawn = (
        _set(deck, whole, held, offer, stack if n == latest else None)
        for n, (whole, held) in enumerate(sets)
    )
    cells = sum(len(whole) for whole, _ in sets)
    # No pair may be split between two rows.
    style = ";".join(f"--across-{rows}:{2 * max(ceil(cells / rows / 2), 1)}" for rows in ROWS)
    cards = h("span.hand", drawn, id=f"hand-{seat}", aria_hidden="true", style=style)
    titles = [deck.title(card) for _, held in sets for card in held]
    holds = tr("Holds: {cards}", cards=listed(titles)) if titles else tr("Holds: nothing")
    return group(cards, h("span.sr-only", ". ", holds))


def _sets(deck: Deck, hand: Hand) -> list[tuple[Hand, Hand]]:
    """Each whole set, with what is held of it. A crest's pairs come before its single cards."""
    held = [one.cards for one in groups(deck, hand)]
    pairs = [
        (pair, cards)
        for pair in deck.pairs
        for cards in held
        if cards[0] in pair and deck.can_pair(cards[0])
    ]
    return pairs + [(cards, cards) for cards in held if not deck.can_pair(cards[0])]


def _set(deck: Deck, whole: Hand, held: Hand, offer: Cards, stack: int | None) -> Html:
    """A card that is won flies in from its `stack`, unless the cloth shows its new pair."""
    is_pair = len(held) > 1
    pictures = [mini(card) for card in held]
    if stack is not None and not is_pair:
        pictures = [h("span", pictures, id=f"won-{stack}", data_fly_from=f"slot-{stack}")]
    missing = partner_of(held[0]) if len(held) < len(whole) else None
    if missing:
        pictures.insert(missing == whole[1], gap(missing))
    is_loss = score(deck, tuple(sorted(whole))) < 0
    kind = kinds(pair=is_pair, loss=is_loss, near=missing in offer, new=stack is not None)
    return h("span", pictures, kind=kind)
