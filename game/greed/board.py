"""The board of board.txt: its tiles, routes and lines of sight. A tile is its name, as "f6"."""

import os
from collections.abc import Mapping
from functools import cache

FOREST = "#"
HILLTOPS = "wM"
FAR_GAP = 4
DIRECTIONS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
_OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}

with open(os.path.join(os.path.dirname(__file__), "board.txt"), encoding="ascii") as _file:
    ROWS = _file.read().split()
SIZE = len(ROWS)


def tile_at(column: int, row: int) -> str:
    return f"{chr(ord('a') + column)}{row + 1}"


# Both of these include the forest.
POSITION = {tile_at(x, y): (x, y) for y in range(SIZE) for x in range(SIZE)}
TERRAIN = {tile: ROWS[y][x] for tile, (x, y) in POSITION.items()}

TILES = tuple(tile for tile, terrain in TERRAIN.items() if terrain != FOREST)
CORNERS = tuple(next(tile for tile in TILES if TERRAIN[tile] == seat) for seat in "1234")


def _neighbours(tile: str) -> dict[str, str]:
    x, y = POSITION[tile]
    around = {way: tile_at(x + dx, y + dy) for way, (dx, dy) in DIRECTIONS.items()}
    return {way: other for way, other in around.items() if TERRAIN.get(other, FOREST) != FOREST}


NEIGHBOURS = {tile: _neighbours(tile) for tile in TILES}


@cache
def routes(start: str, steps: int) -> Mapping[str, tuple[str, ...]]:
    """G6: each move of exactly so many steps, never straight back, with the tiles it steps on."""
    walks: list[tuple[str, tuple[str, ...]]] = [("", (start,))]
    for _ in range(steps):
        walks = [
            (ways + way, (*path, tile))
            for ways, path in walks
            for way, tile in NEIGHBOURS[path[-1]].items()
            if ways[-1:] != _OPPOSITE[way]
        ]
    return {f"move:{ways}": path[1:] for ways, path in walks}


@cache
def sight(tile: str) -> Mapping[str, int]:
    """G11: each tile in sight, with the number of tiles between. A hilltop ends the view."""
    seen = {tile: 0}
    for way in DIRECTIONS:
        here, gap = tile, 0
        while way in NEIGHBOURS[here] and (here == tile or TERRAIN[here] not in HILLTOPS):
            here = NEIGHBOURS[here][way]
            seen[here] = gap
            gap += 1
    return seen


def is_far(gap: int) -> bool:
    """G12: four or more tiles lie between the two pieces."""
    return gap >= FAR_GAP
