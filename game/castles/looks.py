"""How each crest and monster looks: as its edition says, or else unlike the others."""

from game.castles.cards import look_key
from game.castles.deck import Deck, Look

PALETTE = {
    "rose": "#b92d55",
    "amber": "#b86e00",
    "indigo": "#3d4fa8",
    "green": "#357234",
    "teal": "#0f7580",
    "violet": "#7a3fb0",
    "rust": "#b5431c",
    "sky": "#1b76b8",
    "olive": "#6f7215",
    "magenta": "#a82c96",
    "brown": "#744a28",
    "slate": "#4a5563",
}
# Those of static/edition-icons.json. The first twelve of each kind suit any name.
CREST_ICONS = """
    star heart key lily gem bell anchor feather clover flame shell harp rose sun moon oak fox
    wolf stag owl bear raven lion hare swan bee cat horse unicorn fish frog butterfly apple tree
    snowflake wave
""".split()  # noqa: SIM905
MONSTER_ICONS = """
    ghost goblin spider serpent bat skull kraken golem cyclops imp rat storm dragon giant troll
    witch
""".split()  # noqa: SIM905
ICONS = (*CREST_ICONS, *MONSTER_ICONS)

_STANDARD_COLOURS = {
    "rose": "rose",
    "sun": "amber",
    "moon": "indigo",
    "oak": "green",
    "dragon": "rust",
    "giant": "brown",
    "troll": "olive",
    "witch": "violet",
}


def look_of(deck: Deck, card: str) -> Look:
    """Of a princess, castle or defeat of this deck, with every part filled in."""
    return deck.derived(_looks)[look_key(card)]


def _looks(deck: Deck) -> dict[str, Look]:
    crests = _family(deck, "crest", deck.crests, CREST_ICONS)
    return crests | _family(deck, "monster", deck.monsters, MONSTER_ICONS)


def _family(deck: Deck, family: str, marks: tuple[str, ...], icons: list[str]) -> dict[str, Look]:
    wishes = {}
    for mark in marks:
        title, colour, icon = deck.looks.get(f"{family}-{mark}", Look())
        wishes[f"{family}-{mark}"] = Look(
            title or mark.capitalize(),
            colour or PALETTE.get(_STANDARD_COLOURS.get(mark, ""), ""),
            next((name for name in (icon, mark) if name in ICONS), ""),
        )
    taken = {part for look in wishes.values() for part in (look.colour, look.icon)}
    colours, shapes = (
        (one for one in pool if one not in taken) for pool in (PALETTE.values(), icons)
    )
    return {
        key: Look(title, colour or next(colours, PALETTE["slate"]), icon or next(shapes, icons[0]))
        for key, (title, colour, icon) in wishes.items()
    }
