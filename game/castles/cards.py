"""What a card is, in any deck. A card is its id, such as "princess-rose" or "plus"."""

POTIONS = ("plus", "minus", "copy", "back")
FAMILIES = {"princess": "crest", "castle": "crest", "defeat": "monster"}


def kind(card: str) -> str:
    return "potion" if card in POTIONS else card.partition("-")[0]


def emblem(card: str) -> str:
    """The crest, monster or potion that a card bears."""
    return card.rpartition("-")[2]


def partner_of(card: str) -> str | None:
    """C21, C23: the card that makes a pair with this one. A potion has none."""
    other = {"princess": "castle", "castle": "princess", "defeat": "defeat"}.get(kind(card))
    return other and f"{other}-{emblem(card)}"


def look_key(card: str) -> str:
    """Such as "crest-rose". A potion has none."""
    return f"{FAMILIES[kind(card)]}-{emblem(card)}" if kind(card) in FAMILIES else ""


def cards_of(key: str) -> list[str]:
    family, _, id_ = key.partition("-")
    return [f"{sort}-{id_}" for sort, its in FAMILIES.items() if its == family]


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
