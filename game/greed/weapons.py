"""G3: the weapons, as data. A weapon is its id, such as "ice-spear"."""

from collections.abc import Iterable
from typing import Literal

from game.core.language import tr, with_sign
from game.core.value import Value
from game.core.words import number

Weapons = frozenset[str]


class Weapon(Value):
    title: str
    power: int
    range: Literal["long", "short"]
    terrain: str | None  # the letter of the tiles where its kind starts


MASK = "mask"
CATALOGUE = {
    # Translators: a weapon, and the game’s title. Give each weapon the forms for "the {weapon}".
    MASK: Weapon(tr("Mask of Greed"), 3, "short", "M"),
    "golden-shuriken": Weapon(tr("Golden Shuriken"), 2, "long", "g"),
    "ice-spear": Weapon(tr("Ice Spear"), 2, "long", "g"),
    "dynamite": Weapon(tr("Dynamite"), 2, "long", "g"),
    "snake-scepter": Weapon(tr("Snake Scepter"), 2, "long", "g"),
    "dragon-sword": Weapon(tr("Dragon Sword"), 2, "short", "w"),
    "dragon-scythe": Weapon(tr("Dragon Scythe"), 2, "short", "w"),
    "poison-bone-sword": Weapon(tr("Poison Bone Sword"), 2, "short", "w"),
    "energy-sword": Weapon(tr("Energy Sword"), 2, "short", "w"),
    "wooden-bow": Weapon(tr("Wooden Bow"), 1, "long", "l"),
    "crossbow": Weapon(tr("Crossbow"), 1, "long", "l"),
    "spear": Weapon(tr("Spear"), 1, "long", "l"),
    "throwing-knife": Weapon(tr("Throwing Knife"), 1, "long", "l"),
    "iron-axe": Weapon(tr("Iron Axe"), 1, "short", "s"),
    "iron-scythe": Weapon(tr("Iron Scythe"), 1, "short", "s"),
    "greatsword": Weapon(tr("Greatsword"), 1, "short", "s"),
    "crystal-sword": Weapon(tr("Crystal Sword"), 1, "short", "s"),
    "steel-shuriken": Weapon(tr("Steel Shuriken"), 0, "long", None),
    "steel-sword": Weapon(tr("Steel Sword"), 0, "short", None),
}

POWER = {weapon: facts.power for weapon, facts in CATALOGUE.items()}
NOTHING: Weapons = frozenset()
THE_MASK = frozenset({MASK})
BASIC = frozenset(weapon for weapon, power in POWER.items() if power == 0)
SPECIAL = frozenset(CATALOGUE) - BASIC - THE_MASK
LONG_RANGE = frozenset(weapon for weapon, facts in CATALOGUE.items() if facts.range == "long")

_PLACE = {weapon: place for place, weapon in enumerate(CATALOGUE)}


def in_order(weapons: Iterable[str]) -> list[str]:
    """Catalogue order, which has the strongest first."""
    return sorted(weapons, key=_PLACE.__getitem__)


def total_power(weapons: Iterable[str]) -> int:
    return sum(map(POWER.__getitem__, weapons))


def plus(power: int) -> str:
    """As a token has it, so even 0 has a sign."""
    return with_sign(number(power), "+")


def duel_die(weapon: str) -> int:
    """G22, G31: the sides of the die that is rolled with this weapon."""
    return 4 if weapon == MASK else 6
