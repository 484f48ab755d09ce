"""What the page calls the cards. Records and lists have only their ids."""

from game.core.language import tr, trc
from game.core.seats import BEASTS

KINDS = {
    "princess": trc("a kind of card", "Princess"),
    "castle": trc("a kind of card", "Castle"),
    "defeat": trc("a kind of card", "Defeat"),
    "potion": trc("a kind of card", "Potion"),
}
POTION_NAMES = {
    "plus": trc("a potion", "Plus"),
    "minus": trc("a potion", "Minus"),
    "copy": trc("a potion", "Copy"),
    "back": trc("a potion", "Back"),
}
POTION_TITLES = {
    "plus": tr("Plus Potion"),
    "minus": tr("Minus Potion"),
    "copy": tr("Copy Potion"),
    # Translators: it takes you back to your previous roll.
    "back": tr("Back Potion"),
}
BACK_NAMES = tr("blue backs"), tr("green backs"), tr("red backs")  # of each stack’s cards
_MARKS = BEASTS | {
    "star": trc("a crest", "Star"),
    "heart": trc("a crest", "Heart"),
    "key": trc("a crest", "Key"),
    "lily": trc("a crest", "Lily"),
    "gem": trc("a crest", "Gem"),
    "bell": trc("a crest", "Bell"),
    "anchor": trc("a crest", "Anchor"),
    "feather": trc("a crest", "Feather"),
    "clover": trc("a crest", "Clover"),
    "flame": trc("a crest", "Flame"),
    "shell": trc("a crest", "Shell"),
    "harp": trc("a crest", "Harp"),
    "rose": trc("a crest", "Rose"),
    "sun": trc("a crest", "Sun"),
    "moon": trc("a crest", "Moon"),
    "oak": trc("a crest", "Oak"),
    "lion": trc("a crest", "Lion"),
    "hare": trc("a crest", "Hare"),
    "swan": trc("a crest", "Swan"),
    "bee": trc("a crest", "Bee"),
    "cat": trc("a crest", "Cat"),
    "horse": trc("a crest", "Horse"),
    "unicorn": trc("a crest", "Unicorn"),
    "fish": trc("a crest", "Fish"),
    "frog": trc("a crest", "Frog"),
    "butterfly": trc("a crest", "Butterfly"),
    "apple": trc("a crest", "Apple"),
    "tree": trc("a crest", "Tree"),
    "snowflake": trc("a crest", "Snowflake"),
    "wave": trc("a crest", "Wave"),
    "ghost": trc("a monster", "Ghost"),
    "goblin": trc("a monster", "Goblin"),
    "spider": trc("a monster", "Spider"),
    "serpent": trc("a monster", "Serpent"),
    "bat": trc("a monster", "Bat"),
    "skull": trc("a monster", "Skull"),
    "kraken": trc("a monster", "Kraken"),
    "golem": trc("a monster", "Golem"),
    "cyclops": trc("a monster", "Cyclops"),
    "imp": trc("a monster", "Imp"),
    "rat": trc("a monster", "Rat"),
    "storm": trc("a monster", "Storm"),
    "dragon": trc("a monster", "Dragon"),
    "giant": trc("a monster", "Giant"),
    "troll": trc("a monster", "Troll"),
    "witch": trc("a monster", "Witch"),
}
# Its record has these in English.
SHIPPED_TITLES = {
    # Translators: a crest of the edition for young children.
    "Bunny": trc("a crest", "Bunny"),
    "Shy Ghost": trc("a monster", "Shy Ghost"),
    "Sleepy Bat": trc("a monster", "Sleepy Bat"),
}


def mark_name(mark: str) -> str:
    """Of a crest or a monster. One that we have no icon for is a designer's own."""
    return _MARKS.get(mark) or mark.capitalize()
