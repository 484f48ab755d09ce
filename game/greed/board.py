"""An edition of Mask of Greed: tiles, routes and lines of sight. A tile is its name, as "f6"."""

import os
from collections.abc import Mapping, Sequence
from functools import cache, cached_property

from game.core.edition import Edition
from game.greed.weapons import CATALOGUE, MASK

PATH, FOREST = ".", "#"
HILLTOPS = "wM"
STARTS = "1234"
FAR_GAP = 4
HIGHEST_ROLL = 12
DIRECTIONS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
_OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}


def tile_at(column: int, row: int) -> str:
    return f"{chr(ord('a') + column)}{row + 1}"


def is_far(gap: int) -> bool:
    """G12: four or more tiles lie between the two pieces."""
    return gap >= FAR_GAP


class Paths:
    """The tiles of a board and how they join, whether or not a game can be played on it."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = tuple(rows)
        self.width, self.height = len(rows[0]), len(rows)
        # Both of these include the forest.
        self.position = {
            tile_at(x, y): (x, y) for y in range(self.height) for x in range(self.width)
        }
        self.terrain = {tile: rows[y][x] for tile, (x, y) in self.position.items()}
        self.tiles = tuple(tile for tile, terrain in self.terrain.items() if terrain != FOREST)

    @cached_property
    def neighbours(self) -> dict[str, dict[str, str]]:
        """Where each way leads from each tile."""
        return {tile: self._neighbours(tile) for tile in self.tiles}

    def tiles_of(self, terrain: str) -> list[str]:
        return [tile for tile in self.tiles if self.terrain[tile] == terrain]

    def onward(self, tile: str, came_by: str) -> list[tuple[str, str]]:
        """G6: each way on from a tile, with where it leads. No piece steps straight back."""
        return [(way, to) for way, to in self.neighbours[tile].items() if came_by != _OPPOSITE[way]]

    def distances(self, start: str) -> dict[str, int]:
        """The fewest steps to each tile that can be reached."""
        steps, queue = {start: 0}, [start]
        for tile in queue:
            for to in self.neighbours[tile].values():
                if to not in steps:
                    steps[to] = steps[tile] + 1
                    queue.append(to)
        return steps

    def _neighbours(self, tile: str) -> dict[str, str]:
        x, y = self.position[tile]
        around = {way: tile_at(x + dx, y + dy) for way, (dx, dy) in DIRECTIONS.items()}
        return {way: to for way, to in around.items() if self.terrain.get(to, FOREST) != FOREST}


class Board(Paths, Edition):
    """`rows` are in the letters of board.txt, and `weapons` has the tile where each one starts."""

    def __init__(
        self, rows: Sequence[str], weapons: Mapping[str, str] | None = None, name: str = ""
    ) -> None:
        Paths.__init__(self, rows)
        self.starts = tuple(self.tiles_of(seat)[0] for seat in STARTS)
        self.weapons = weapons or self._in_reading_order()
        self.routes, self.sight = cache(self._routes), cache(self._sight)
        Edition.__init__(self, (self.rows, frozenset(self.weapons.items())), name)

    def fields(self) -> dict[str, object]:
        is_standard = self.rows == STANDARD.rows
        usual = STANDARD.weapons if is_standard else self._in_reading_order()
        special = {weapon: tile for weapon, tile in self.weapons.items() if weapon != MASK}
        parts = (
            ("name", self.name, bool(self.name)),
            ("board", list(self.rows), not is_standard),
            ("weapons", special, self.weapons != usual),
        )
        return {key: value for key, value, differs in parts if differs}

    def is_hilltop(self, tile: str) -> bool:
        return self.terrain[tile] in HILLTOPS

    def _routes(self, start: str, steps: int) -> Mapping[str, tuple[str, ...]]:
        """G6: each move of so many steps, or fewer into a dead end, with the tiles on it."""
        walks: list[tuple[str, tuple[str, ...]]] = [("", (start,))]
        for _ in range(steps):
            longer = []
            for ways, path in walks:
                onward = self.onward(path[-1], ways[-1:])
                longer += [(ways + way, (*path, to)) for way, to in onward] or [(ways, path)]
            walks = longer
        return {f"move:{ways}": path[1:] for ways, path in walks}

    def _sight(self, tile: str) -> Mapping[str, int]:
        """G11: each tile in sight, with the number of tiles between. A hilltop ends the view."""
        seen = {tile: 0}
        for way in DIRECTIONS:
            here, gap = tile, 0
            while way in self.neighbours[here] and (here == tile or not self.is_hilltop(here)):
                here = self.neighbours[here][way]
                seen[here] = gap
                gap += 1
        return seen

    def _in_reading_order(self) -> dict[str, str]:
        """The tiles of each letter get that kind's weapons, in catalogue order."""
        kinds = {weapon: facts.terrain for weapon, facts in CATALOGUE.items() if facts.terrain}
        free = {terrain: iter(self.tiles_of(terrain)) for terrain in kinds.values()}
        return {weapon: next(free[terrain]) for weapon, terrain in kinds.items()}


# G3, in catalogue order
_PLACES = "f6  f4 h6 f8 d6  c3 i3 i9 c9  c1 k3 i11 a9  a4 h1 k8 d11"

with open(os.path.join(os.path.dirname(__file__), "board.txt"), encoding="utf-8") as _file:
    STANDARD = Board(_file.read().split(), dict(zip(CATALOGUE, _PLACES.split(), strict=False)))
