"""The cards, as data. A card is its id, such as "princess-rose" or "plus"."""

CRESTS = ("rose", "sun", "moon", "oak")
MONSTERS = ("dragon", "giant", "troll", "witch")
POTIONS = ("plus", "minus", "copy", "back")

# C2
STACKS = (
    (*(f"princess-{crest}" for crest in CRESTS * 2), *POTIONS),
    (*(f"castle-{crest}" for crest in CRESTS * 2), *POTIONS),
    tuple(f"defeat-{monster}" for monster in MONSTERS * 3),
)
STARTING_HAND = ("back", "plus")  # C3

# C21 to C23: what each kind of card scores, and what each pair scores on top.
POINTS = {"princess": 3, "castle": 2, "potion": 1, "defeat": -1}
PAIRS = {(f"princess-{crest}", f"castle-{crest}"): 3 for crest in CRESTS} | {
    (f"defeat-{monster}", f"defeat-{monster}"): -2 for monster in MONSTERS
}


def kind(card: str) -> str:
    return "potion" if card in POTIONS else card.partition("-")[0]


def emblem(card: str) -> str:
    """The crest, monster or potion that a card bears."""
    return card.rpartition("-")[2]


def title(card: str) -> str:
    name = emblem(card).capitalize()
    return name if kind(card) == "defeat" else f"{name} {kind(card).capitalize()}"


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
