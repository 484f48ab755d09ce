"""What the bots know of the board. Each table is built for a tile when first asked for."""

from collections.abc import Mapping
from functools import cache

from game.greed.board import NEIGHBOURS


@cache
def distances(start: str) -> Mapping[str, int]:
    """The fewest steps to each tile."""
    steps = {start: 0}
    queue = [start]
    for tile in queue:
        for other in NEIGHBOURS[tile].values():
            if other not in steps:
                steps[other] = steps[tile] + 1
                queue.append(other)
    return steps
