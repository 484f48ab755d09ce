"""What can be asked about or opened on the board."""

from game.ui.actions import Topic


class Tile(Topic):
    tile: str


class Fork(Topic):
    """The routes to a tile."""

    tile: str


class MoreRoutes(Topic):
    """The routes to a tile, where they do not all fit at once."""

    tile: str
    page: int


class Rival(Topic):
    """What is at stake in attacking a seat, or in connecting to it."""

    seat: int


class Arm(Topic):
    """The same for a duel with another weapon than the strongest."""

    move: str


class Sight(Topic):
    pass


class Mask(Topic):
    pass
