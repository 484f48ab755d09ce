"""Where things stand on the board, so that none hides another. Lengths are in tiles."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist
from typing import NamedTuple

from game.greed.board import Board
from game.greed.events import Eliminated
from game.greed.state import State
from game.greed.view.beats import happened
from game.ui.view import Frame

Point = tuple[float, float]

# For one to five things on a tile: their size, and where each stands. A pile comes last.
_HUDDLES = (
    (0.92, ((0.0, 0.0),)),
    (0.66, ((-0.22, -0.2), (0.22, 0.2))),
    (0.58, ((-0.27, -0.24), (0.27, -0.24), (0.0, 0.27))),
    (0.56, ((-0.27, -0.27), (0.27, -0.27), (-0.27, 0.27), (0.27, 0.27))),
    (0.52, ((-0.26, -0.37), (0.26, -0.37), (-0.44, 0.13), (0.44, 0.13), (0.0, 0.42))),
)
CLOSE_UP = 1.45  # of a huddle that a duel is fought in
_CLOSE_UP_SPILL = 0.52  # past its tile, at most
CALLOUT = (3.8, 1.4)  # at its largest
_AROUND = [
    (dx, dy)
    for dy in (-1.4, 1.4, 0, -1.9, 1.9, -2.9, 2.9, -4.4, 4.4)
    for dx in (0, -1.5, 1.5, -3.1, 3.1)
    if dy or abs(dx) > 2
]


class Spot(NamedTuple):
    """A middle, measured from that of the first tile."""

    x: float
    y: float
    size: float

    @property
    def point(self) -> Point:
        return self.x, self.y


class Places:
    """Of the pieces, and of the piles that share a tile with them."""

    def __init__(self, frame: Frame[State], fighters: Sequence[int] = ()) -> None:
        state = frame.unspoilt().state
        # Whoever has just been knocked out still lies where they fell.
        tiles = (frame.before().state if happened(frame, Eliminated) else state).tiles
        self.board = state.board
        self.tiles = {seat: tile for seat, tile in enumerate(tiles) if tile}
        self.pieces: dict[int, Spot] = {}
        self.piles: dict[str, Spot] = {}
        arena = self._arena(fighters)
        for tile in set(self.tiles.values()):
            company = [seat for seat, at in self.tiles.items() if at == tile]
            count = len(company) + (1 if tile in state.ground else 0)
            spots = _huddle(self.board, tile, count, CLOSE_UP if tile == arena else 1)
            self.pieces.update(zip(company, spots, strict=False))
            self.piles[tile] = spots[-1]

    def offset(self, spot: Spot, tile: str) -> str:
        """The style that takes a thing from the middle of its tile to its spot."""
        x, y = self.board.position[tile]
        return f"--dx:{spot.x - x:.2f};--dy:{spot.y - y:.2f};--size:{spot.size:.2f}"

    def callouts(self, *tiles: str) -> tuple[Point, ...]:
        """A middle for a callout near each tile, clear of the pieces and of the way between."""
        where = self.board.position
        anchors, crowd = (tuple(where[t] for t in some) for some in (tiles, self.tiles.values()))
        return _callouts((self.board.width, self.board.height), anchors, crowd)

    def of_duel(self, attacker: int, defender: int) -> tuple[Point, ...]:
        """On one tile either callout would do for either piece, so they keep the pieces' order."""
        middles = self.callouts(self.tiles[attacker], self.tiles[defender])
        if self.tiles[attacker] != self.tiles[defender]:
            return middles
        return tuple(sorted(middles, key=lambda middle: middle[::-1], reverse=attacker > defender))

    def _arena(self, fighters: Sequence[int]) -> str | None:
        """The tile that both fighters stand on, if no piece is next to it."""
        tiles = {self.tiles[seat] for seat in fighters}
        if len(tiles) != 1:
            return None
        (arena,), where = tiles, self.board.position
        is_hemmed = any(0 < dist(where[arena], where[tile]) < 2 for tile in self.tiles.values())
        return None if is_hemmed else arena


def at(point: Point) -> str:
    return "--x:{:.3g};--y:{:.3g}".format(*point)


@lru_cache(maxsize=32)
def _huddle(board: Board, tile: str, count: int, zoom: float) -> Sequence[Spot]:
    """One that is wider than its tile moves in from the board's edge."""
    size, offsets = _HUDDLES[count - 1]
    extent = max(abs(length) for offset in offsets for length in offset) + size / 2
    spill = max(0, extent * zoom - 0.5)
    x, y = _within((board.width, board.height), board.position[tile], spill, spill)
    return [Spot(x + dx * zoom, y + dy * zoom, size * zoom) for dx, dy in offsets]


def _within(size: tuple[int, int], point: Point, side: float, top: float) -> Point:
    return min(max(point[0], side), size[0] - 1 - side), min(max(point[1], top), size[1] - 1 - top)


@lru_cache(maxsize=128)
def _around(size: tuple[int, int], anchor: Point) -> Sequence[Point]:
    """Every middle that a callout near this point may have."""
    (x, y), side, top = anchor, CALLOUT[0] / 2 - 0.5, CALLOUT[1] / 2 - 0.5
    return tuple({_within(size, (x + dx, y + dy), side, top) for dx, dy in _AROUND})


@lru_cache(maxsize=4)  # every beat of a duel asks the same
def _callouts(
    size: tuple[int, int], anchors: Sequence[Point], crowd: Sequence[Point]
) -> tuple[Point, ...]:
    width, height = CALLOUT
    margin = _CLOSE_UP_SPILL if len(set(anchors)) < len(anchors) else 0
    anchors = [_within(size, anchor, margin, margin) for anchor in anchors]
    left, top = (min(anchor[axis] for anchor in anchors) - margin for axis in (0, 1))
    right, bottom = (max(anchor[axis] for anchor in anchors) + margin for axis in (0, 1))
    reach_x, reach_y = width / 2 + 0.5, height / 2 + 0.5

    def cost(middle: Point, anchor: Point) -> float:
        x, y = middle
        covered = len([px for px, py in crowd if abs(x - px) < reach_x and abs(y - py) < reach_y])
        crosses = left - reach_x < x < right + reach_x and top - reach_y < y < bottom + reach_y
        return 100 * covered + 10 * crosses + dist(middle, anchor) + abs(y - anchor[1]) / 2

    def options(anchor: Point) -> list[tuple[float, Point]]:
        return sorted((cost(middle, anchor), middle) for middle in _around(size, anchor))

    if len(anchors) == 1:
        return (options(anchors[0])[0][1],)
    firsts, seconds = map(options, anchors)
    pairs = []
    for first_cost, first in firsts:
        for second_cost, second in seconds:
            if abs(first[0] - second[0]) >= width or abs(first[1] - second[1]) >= height:
                pairs.append((first_cost + second_cost, (first, second)))
                break  # the rest cost more
    return min(pairs)[1]
