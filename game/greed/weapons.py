"""G3: the weapons, as data. A weapon is its id, such as "ice-spear"."""

from collections.abc import Iterable
from typing import Literal

from game.core.value import Value

Weapons = frozenset[str]


class Weapon(Value):
    title: str
    power: int
    range: Literal["long", "short"]
    terrain: str | None  # the letter of the tiles where its kind starts


MASK = "mask"
CATALOGUE = {
    MASK: Weapon("Mask of Greed", 3, "short", "M"),
    "golden-shuriken": Weapon("Golden Shuriken", 2, "long", "g"),
    "ice-spear": Weapon("Ice Spear", 2, "long", "g"),
    "dynamite": Weapon("Dynamite", 2, "long", "g"),
    "snake-scepter": Weapon("Snake Scepter", 2, "long", "g"),
    "dragon-sword": Weapon("Dragon Sword", 2, "short", "w"),
    "dragon-scythe": Weapon("Dragon Scythe", 2, "short", "w"),
    "poison-bone-sword": Weapon("Poison Bone Sword", 2, "short", "w"),
    "energy-sword": Weapon("Energy Sword", 2, "short", "w"),
    "wooden-bow": Weapon("Wooden Bow", 1, "long", "l"),
    "crossbow": Weapon("Crossbow", 1, "long", "l"),
    "spear": Weapon("Spear", 1, "long", "l"),
    "throwing-knife": Weapon("Throwing Knife", 1, "long", "l"),
    "iron-axe": Weapon("Iron Axe", 1, "short", "s"),
    "iron-scythe": Weapon("Iron Scythe", 1, "short", "s"),
    "greatsword": Weapon("Greatsword", 1, "short", "s"),
    "crystal-sword": Weapon("Crystal Sword", 1, "short", "s"),
    "steel-shuriken": Weapon("Steel Shuriken", 0, "long", None),
    "steel-sword": Weapon("Steel Sword", 0, "short", None),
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


def duel_die(weapon: str) -> int:
    """G22, G31: the sides of the die that is rolled with this weapon."""
    return 4 if weapon == MASK else 6
