"""Several potions of a kind in words, for the rule book and the player aid."""

from game.core.language import trn


def potions_counted(potion: str, count: int) -> str:
    return {
        "plus": trn("{count} Plus Potion", "{count} Plus Potions", count),
        "minus": trn("{count} Minus Potion", "{count} Minus Potions", count),
        "copy": trn("{count} Copy Potion", "{count} Copy Potions", count),
        "back": trn("{count} Back Potion", "{count} Back Potions", count),
    }[potion]
