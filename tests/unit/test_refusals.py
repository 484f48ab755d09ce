"""The rules say why a move cannot be made."""

import pytest

from game.core.errors import Refusal
from game.greed import duels
from game.greed.choices import choices
from tests.support import OPENING, scripted

BOW = "roll dice:2 move:EE"
BOW_USED = f"{BOW} duel:2:wooden-bow defend:steel-sword dice:6,1"


@pytest.mark.parametrize(
    ("game", "moves", "move", "why"),
    [
        ("castles", "", "roll", "chance moves next"),
        ("castles", "", "card:castle-oak", "that outcome is not possible here"),
        ("castles", OPENING, "stop", "a turn opens with a roll"),
        ("castles", OPENING, "dice:1,1", "not chance’s"),
        ("castles", OPENING, "fly", "no such move"),
        ("castles", f"{OPENING} roll dice:4,4 roll dice:1,2", "roll", "a lower roll must be kept"),
        ("castles", f"{OPENING} roll dice:4,4 plus", "roll", "a potion has ended the rolling"),
        ("castles", f"{OPENING} roll dice:4,4", "back", "no earlier roll"),
        ("castles", f"{OPENING} roll dice:4,4", "minus", "no Minus Potion"),
        ("castles", OPENING + " roll dice:4,4 stop" * 3, "take:plus", "not on the table"),
        ("greed", "", "end", "must roll first"),
        ("greed", "", "duel:3:steel-shuriken", "no line of sight to Cleo"),
        ("greed", "", "duel:2:steel-sword", "too far for a short-range weapon"),
        ("greed", "", "duel:2:ice-spear", "Ice Spear is not in"),
        ("greed", "", "connect:2", "both players must hold a special weapon"),
        ("greed", "roll dice:2", "move:E", "exactly 2 steps"),
        ("greed", "roll dice:2", "move:EW", "never step straight back"),
        ("greed", "roll dice:2", "move:ES", "no path leads that way from b1"),
        ("greed", BOW_USED, "duel:2:steel-shuriken", "only one duel a turn"),
        (
            "greed",
            f"{BOW_USED} end duel:1:steel-shuriken",
            "defend:wooden-bow",
            "resting until Bram’s turn ends",
        ),
    ],
)
def test_the_reason_is_the_true_one(game, moves, move, why):
    with pytest.raises(Refusal, match=why):
        scripted(game, moves).play(move)


@pytest.mark.parametrize(
    ("weapon", "against", "chance"),
    [
        ("steel-sword", "steel-shuriken", 1 / 2),
        ("spear", "steel-sword", 21 / 31),
        ("ice-spear", "steel-sword", 26 / 32),
        ("mask", "ice-spear", 1 / 2),
        ("mask", "steel-sword", 18 / 21),
    ],
)
def test_duel_odds_are_exact(weapon, against, chance):
    assert duels.win_chance(weapon, against) == pytest.approx(chance)


def test_the_two_basic_weapons_are_one_choice():
    assert choices(scripted("greed", "duel:2:steel-shuriken").state) == ["defend:steel-shuriken"]
