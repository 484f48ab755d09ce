"""Where things stand on the board, so that none hides another. Lengths are in tiles."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product
from math import atan2, dist
from typing import NamedTuple

from game.greed.board import Board
from game.greed.events import Eliminated
from game.greed.state import State
from game.greed.view.beats import happened
from game.ui.view import Frame

Point = tuple[float, float]

# For one to four things on a tile or a tray: their size, and where each stands.
_HUDDLES = (
    (0.92, ((0.0, 0.0),)),
    (0.66, ((-0.22, -0.2), (0.22, 0.2))),
    (0.58, ((-0.27, -0.24), (0.27, -0.24), (0.0, 0.27))),
    (0.56, ((-0.27, -0.27), (0.27, -0.27), (-0.27, 0.27), (0.27, 0.27))),
)
_HUDDLE_REACH = 0.56  # from the middle of a tile
ROOM = 2  # for pieces and weapons on a tile; beyond that, the weapons go on a tray beside it
PLAQUE, SCENE = (3.8, 1.4), (4.4, 2.8)  # at their largest


class Spot(NamedTuple):
    """A middle, measured from that of the first tile."""

    x: float
    y: float
    size: float

    @property
    def point(self) -> Point:
        return self.x, self.y


class Places:
    """Of the pieces, and of the weapons that have no tile to themselves."""

    def __init__(self, frame: Frame[State]) -> None:
        state = frame.unspoilt().state
        # Whoever has just been knocked out still lies where they fell.
        tiles = (frame.before().state if happened(frame, Eliminated) else state).tiles
        self.board = board = state.board
        self.tiles = {seat: tile for seat, tile in enumerate(tiles) if tile}
        self.pieces: dict[int, Spot] = {}
        self.piles: dict[str, Sequence[Spot]] = {}
        self.trays: dict[str, Point] = {}
        heaps = (tile for tile, lying in state.ground.items() if len(lying) > 1)
        for tile in sorted({*self.tiles.values(), *heaps}):
            company = [seat for seat, at in self.tiles.items() if at == tile]
            lying = len(state.ground.get(tile, ()))
            if lying and lying + len(company) > ROOM:
                self.trays[tile] = self._free_beside(tile, state)
                self.piles[tile] = _huddle(self.trays[tile], min(lying, len(_HUDDLES)))
                lying = 0
            spots = _huddle(board.position[tile], len(company) + lying or 1)
            self.pieces.update(zip(company, spots, strict=False))
            if lying:
                self.piles[tile] = spots[len(company) :]

    def offset(self, spot: Spot, tile: str) -> str:
        """The style that takes a thing from the middle of its tile to its spot."""
        x, y = self.board.position[tile]
        return f"--dx:{spot.x - x:.2f};--dy:{spot.y - y:.2f};--size:{spot.size:.2f}"

    def callout(self, *tiles: str, size: Point = PLAQUE) -> Point:
        """A middle near the first tile, clear of the pieces and of the way to any other."""
        where = self.board.position
        anchors, crowd = (tuple(where[t] for t in some) for some in (tiles, self.tiles.values()))
        return _callout(self.board, size, anchors, (*crowd, *self.trays.values()))

    def _free_beside(self, tile: str, state: State) -> Point:
        """In the forest if it can be, and on nothing else."""
        board, (x, y) = self.board, self.board.position[tile]
        taken = {board.position[one] for one in (*self.tiles.values(), *state.ground)}
        paths = {board.position[one] for one in board.tiles}
        around = [
            (column, row)
            for column, row in product(range(board.width), range(board.height))
            if abs(column - x) < 3 > abs(row - y) and (column, row) not in self.trays.values()
        ]
        return min(around, key=lambda at: (at in taken, dist(at, (x, y)) + 0.5 * (at in paths)))


def at(point: Point) -> str:
    return "--x:{:.3g};--y:{:.3g}".format(*point)


def pointing(start: Point, end: Point) -> str:
    """The style of a tail."""
    turn = atan2(end[1] - start[1], end[0] - start[0])
    return f"--turn:{turn:.2f}rad;--reach:{dist(start, end):.2f}"


@lru_cache(maxsize=32)
def _huddle(middle: Point, count: int) -> Sequence[Spot]:
    (x, y), (size, offsets) = middle, _HUDDLES[count - 1]
    return [Spot(x + dx, y + dy, size) for dx, dy in offsets]


@lru_cache(maxsize=4)  # every beat of a duel asks the same
def _callout(board: Board, size: Point, anchors: Sequence[Point], crowd: Sequence[Point]) -> Point:
    reach_x, reach_y = size[0] / 2 + _HUDDLE_REACH, size[1] / 2 + _HUDDLE_REACH
    (left, *_, right), (top, *_, bottom) = (sorted(axis * 2) for axis in zip(*anchors, strict=True))

    def middles(tiles: int, length: float) -> set[float]:
        """Every half tile at which it is wholly on the board."""
        edge = length / 2 - 0.5
        return {min(max(half / 2, edge), tiles - 1 - edge) for half in range(2 * tiles)}

    def harm(middle: Point) -> int:
        x, y = middle
        covered = len([px for px, py in crowd if abs(x - px) < reach_x and abs(y - py) < reach_y])
        crosses = left - reach_x < x < right + reach_x and top - reach_y < y < bottom + reach_y
        return 2 * covered + (1 if crosses else 0)

    everywhere = sorted(product(middles(board.width, size[0]), middles(board.height, size[1])))
    nearest = sorted(everywhere, key=partial(dist, anchors[0]))
    return next((middle for middle in nearest if not harm(middle)), None) or min(nearest, key=harm)
