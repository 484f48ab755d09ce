"""What the bots know of the board. Each table is built for a tile when first asked for."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import product

from game.greed.board import NEIGHBOURS, TILES, is_far, sight


@cache
def totals(dice: int) -> Mapping[int, float]:
    """The chance of each total of so many dice."""
    ways = Counter(map(sum, product(range(1, 7), repeat=dice)))
    return {total: count / 6**dice for total, count in ways.items()}


@cache
def at_least(dice: int, steps: int) -> float:
    chance = 0.0
    for total, odds in totals(dice).items():
        chance += odds * (total >= steps)
    return chance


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


@cache
def _stops(start: str) -> list[frozenset[str]]:
    """For each roll up to 12, the tiles where it can end."""
    walkers = {(start, start)}
    stops = [frozenset({start})]
    for _ in range(12):
        walkers = {
            (here, ahead)
            for behind, here in walkers
            for ahead in NEIGHBOURS[here].values()
            if ahead != behind
        }
        stops.append(frozenset(here for _, here in walkers))
    return stops


@cache
def reach(start: str, dice: int) -> Mapping[str, tuple[float, float]]:
    """The chance of being able to step on each tile in one turn, and roughly within two."""
    chances = {
        tile: (at_least(dice, steps), at_least(2 * dice, steps))
        for tile, steps in distances(start).items()
    }
    # G10: one's own tile takes a loop, or a second roll that is no lower than the first.
    loop = next((steps for steps in range(1, 13) if start in _stops(start)[steps]), 13)
    return chances | {start: (at_least(dice, loop), 0.6)}


@cache
def _near(tile: str) -> frozenset[str]:
    return frozenset(other for other, gap in sight(tile).items() if not is_far(gap))


@cache
def contact(start: str, dice: int) -> Mapping[str, tuple[float, float]]:
    """The chance that a move can end in sight of each tile: near it, and else from far."""
    stops = _stops(start)
    chances = {}
    for tile in TILES:
        near = far = 0.0
        for steps, odds in totals(dice).items():
            if not stops[steps].isdisjoint(_near(tile)):
                near += odds
            elif not stops[steps].isdisjoint(sight(tile)):
                far += odds
        chances[tile] = near, far
    return chances
