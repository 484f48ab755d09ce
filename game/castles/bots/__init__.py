"""The bots of Castles & Potions. docs/bots.md tells how they think."""

from game.bots.mind import Mind
from game.castles.bots.easy import easy
from game.castles.bots.expert import chances, futures, weigh
from game.castles.bots.judge import is_unfamiliar
from game.castles.bots.manners import RIVALS
from game.castles.bots.normal import normal

MIND = Mind(easy, normal, weigh, chances, futures, is_rough=is_unfamiliar, rivals=RIVALS)
