"""The themes of the shipped questions. tests/bench/themes.py has their rules."""

from game.core.language import tr
from game.ui.questions.theme import Theme

KNOCK_OUT = Theme(
    "knock-out",
    tr("Knock-outs"),
    "i-fallen",
    tr("Before a duel, ask who could be knocked out, and whom that helps."),
)
PARTNERS = Theme(
    "partners",
    tr("Partners"),
    "i-bond",
    tr("Partners share their weapons: connect only to the richer."),
)
WALK = Theme(
    "walk",
    tr("Where to walk"),
    "haul",
    tr("A walk counts twice: for what it picks up, and for where it ends."),
)
WEAPON = Theme(
    "weapon",
    tr("The right weapon"),
    "weapon-dragon-sword",
    tr("A stronger weapon wins more often, but it is the one you drop if you lose."),
)
LEAD = Theme(
    "lead",
    tr("Ahead or behind"),
    "i-crown",
    tr("Protect a lead, and take risks when you are behind."),
)
FIGHTS = Theme(
    "fights",
    tr("Pick your fights"),
    "i-duel",
    tr("Odds are not all: weigh what a duel can win against its cost."),
)
THEMES = KNOCK_OUT, PARTNERS, WALK, WEAPON, LEAD, FIGHTS
