"""The bots of Mask of Greed. docs/bots.md tells how they think."""

from game.bots.mind import Mind
from game.greed.bots.expert import chances, futures, is_unfamiliar, weigh
from game.greed.bots.heuristic import easy, normal
from game.greed.bots.manners import RIVALS

MIND = Mind(easy, normal, weigh, chances, futures, is_rough=is_unfamiliar, rivals=RIVALS)
