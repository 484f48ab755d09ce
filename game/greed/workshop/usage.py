"""What a board may leave unused: weapons that nobody fights with, and tiles that nobody visits."""

from game.core.events import Event
from game.core.usage import Supply, Usage, Use
from game.greed.board import tile_at
from game.greed.events import Defended, Moved
from game.greed.state import State
from game.greed.weapons import BASIC, CATALOGUE


def _supplies(state: State) -> list[Supply]:
    board = state.board
    grid = [[tile_at(x, y) for x in range(board.width)] for y in range(board.height)]
    weapons = {
        _id(one): "Basic weapons" if one in BASIC else CATALOGUE[one].title for one in CATALOGUE
    }
    return [
        Supply("weapons", "fought with", weapons),
        Supply("tiles", "stepped on", {tile: tile for tile in board.tiles}, grid),
    ]


def _fought_with(event: Event) -> list[str]:
    return [event.duel.attack, event.duel.defence] if isinstance(event, Defended) else []


def _used(event: Event) -> list[Use]:
    if isinstance(event, Moved):
        return [("tiles", tile) for tile in (event.start, *event.path)]
    return [("weapons", _id(weapon)) for weapon in _fought_with(event)]


def _id(weapon: str) -> str:
    """The basic weapons are one choice, of which a bot always names the same."""
    return "basic" if weapon in BASIC else weapon


USAGE = Usage(_supplies, _used, tuple(CATALOGUE), _fought_with)
