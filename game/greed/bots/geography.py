"""What the bots know of a board. Each fact is worked out when it is first asked for."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import cache
from itertools import product
from math import fsum

from game.greed.board import HIGHEST_ROLL, Board, is_far

SECOND_TRY = 0.5  # G36: roughly the chance to land on a tile that two rolls can reach


@cache
def totals(dice: int) -> Mapping[int, float]:
    """The chance of each total of so many dice."""
    ways = Counter(map(sum, product(range(1, 7), repeat=dice)))
    return {total: count / 6**dice for total, count in ways.items()}


@cache
def at_least(dice: int, steps: int) -> float:
    chance = 0.0
    for total, odds in totals(dice).items():  # not `sum`, whose last digit varies with the Python
        if total >= steps:
            chance += odds
    return chance


def geography(board: Board) -> "Geography":
    return board.derived(Geography)


class Geography:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.distances = cache(board.distances)
        self.reach = cache(self._reach)
        self.contact = cache(self._contact)
        self._stops = cache(self._find_stops)
        self._near = cache(self._find_near)

    def landings(self, start: str, tiles: Collection[str], dice: int) -> list[int]:
        """The totals with which a move can end on one of the tiles."""
        stops = self._stops(start)
        return [steps for steps in totals(dice) if not stops[steps].isdisjoint(tiles)]

    def landing(self, start: str, tiles: Collection[str], dice: int) -> float:
        return fsum(map(totals(dice).__getitem__, self.landings(start, tiles, dice)))

    def _reach(self, start: str, dice: int, must_land: bool) -> Mapping[str, tuple[float, float]]:
        """The chance of being able to take from each tile in one turn, and roughly within two."""
        if must_land:
            return {
                tile: (self.landing(start, (tile,), dice), SECOND_TRY * at_least(2 * dice, steps))
                for tile, steps in self.distances(start).items()
            }
        chances = {
            tile: (at_least(dice, steps), at_least(2 * dice, steps))
            for tile, steps in self.distances(start).items()
        }
        # G10: one's own tile takes a loop, or a second roll that is no lower than the first.
        loops = (steps for steps, ends in enumerate(self._stops(start)) if steps and start in ends)
        return chances | {start: (at_least(dice, next(loops, HIGHEST_ROLL + 1)), 0.6)}

    def _contact(self, start: str, tile: str, dice: int) -> tuple[float, float]:
        """The chance that a move can end in sight of the tile: near it, and else from far."""
        stops = self._stops(start)
        near = far = 0.0
        for steps, odds in totals(dice).items():
            if not stops[steps].isdisjoint(self._near(tile)):
                near += odds
            elif not stops[steps].isdisjoint(self._board.sight(tile)):
                far += odds
        return near, far

    def _find_stops(self, start: str) -> list[frozenset[str]]:
        """For each roll, the tiles where it can end: G6 again, without listing the routes."""
        neighbours = self._board.neighbours
        walkers, stuck = {(start, start)}, set[str]()
        stops = [frozenset({start})]
        for _ in range(HIGHEST_ROLL):
            walkers = {
                (here, ahead)
                for behind, here in walkers
                for ahead in neighbours[here].values()
                if ahead != behind
            }
            stuck.update(here for _, here in walkers if len(neighbours[here]) == 1)
            stops.append(frozenset(here for _, here in walkers) | stuck)
        return stops

    def _find_near(self, tile: str) -> frozenset[str]:
        return frozenset(other for other, gap in self._board.sight(tile).items() if not is_far(gap))
