"""The games on offer. Each is a package beside this file, named by its id."""

from typing import Any

from game.castles.game import CASTLES
from game.core.protocol import Game
from game.greed.game import GREED

GAMES: dict[str, Game[Any]] = {game.id: game for game in (CASTLES, GREED)}
