"""The themes of the shipped questions. tests/bench/themes.py has their rules."""

from game.core.language import tr
from game.ui.questions.theme import Theme

ROLL = Theme(
    "roll",
    tr("Roll or stop"),
    "d6-5",
    tr("As a rule, roll again on 7 or less, and stop on 8 or more."),
)
PICK = Theme(
    "pick",
    tr("Pick a card"),
    "mini-princess-rose",
    tr("A card counts twice: for what it gives you, and for what it keeps from a rival."),
)
KEEP = Theme(
    "keep",
    tr("Drink or keep"),
    "mini-plus",
    tr("A potion you keep is worth something: drink it only for more."),
)
DRINK = Theme(
    "drink",
    tr("Roll or drink"),
    "mini-minus",
    tr("A potion ends your rolling, so drink only if it does more than the dice would."),
)
ENOUGH = Theme(
    "enough",
    tr("Good enough"),
    "mini-castle-sun",
    tr("Keep even a high roll only if it gets you what you need."),
)
THEMES = ROLL, PICK, KEEP, DRINK, ENOUGH
