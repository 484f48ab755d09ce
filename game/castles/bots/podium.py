"""Who comes first, second and last, from each seat's height or the odds of it."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import permutations
from math import fsum, prod

from game.castles.state import State

Podium = tuple[int, int, int]  # the seats that come first, second and last
Heights = Mapping[int, float]  # the chance of each
Ties = Sequence[float]  # a fraction to add to each seat's height, so that no two are equal

NEGLIGIBLE = 1e-12


def ties_of(state: State) -> Ties:
    """C16."""
    losers_first = state.order if state.ties_to_later else state.order[::-1]
    return [losers_first.index(seat) / len(losers_first) for seat in range(len(losers_first))]


def podiums_by_height(
    stopped: Mapping[int, int], seat: int, reach: range, ties: Ties
) -> dict[int, Podium]:
    """For the one seat that has not stopped."""
    rising = sorted(stopped, key=lambda other: stopped[other] + ties[other])
    bars = [stopped[other] + ties[other] for other in rising]
    rankings = ([*rising[:passed], seat, *rising[passed:]] for passed in range(len(ties)))
    podiums = [(ranking[-1], ranking[-2], ranking[0]) for ranking in rankings]
    return {height: podiums[bisect(bars, height + ties[seat])] for height in reach}


def place_odds(
    heights: Sequence[Heights], seat: int, reach: range, ties: Ties
) -> list[tuple[float, float, float, float]]:
    """At each height in reach, a seat's chances of coming first, second, last and in between."""
    beaten_by = {other: 1.0 for other in range(len(heights)) if other != seat}
    places = []
    for height in reach:
        first, second, last = 1.0, 0.0, 1.0
        for other in beaten_by:
            just_passed = height - (ties[other] > ties[seat])
            beaten = beaten_by[other] = beaten_by[other] - heights[other].get(just_passed, 0.0)
            first, second = first * (1 - beaten), second * (1 - beaten) + first * beaten
            last *= beaten
        places.append((first, second, last, 1 - first - second - last))
    return places


def podium_odds(heights: Sequence[Heights], ties: Ties) -> dict[Podium, float]:
    """For heights that do not depend on each other.

    The odds of the first two are exact. Who of the rest is last goes by each one's own odds of
    that, which saves a sum over all pairs of heights.
    """
    seats = range(len(heights))
    pairs = dict.fromkeys(permutations(seats, 2), 0.0)
    last = [0.0 for _ in seats]
    above, below = [0.0 for _ in seats], [1.0 for _ in seats]  # the height that the sweep is at
    sweep = [(at + ties[seat], seat, p) for seat in seats for at, p in heights[seat].items()]
    for _, seat, chance in sorted(sweep, reverse=True):
        others = [other for other in seats if other != seat]
        last[seat] += chance * prod([above[other] for other in others])
        for first in others:
            if above[first]:
                rest_below = prod([below[other] for other in others if other != first])
                pairs[first, seat] += chance * above[first] * rest_below
        above[seat] += chance
        below[seat] -= chance
    odds = {}
    for (first, second), chance in pairs.items():
        if chance > NEGLIGIBLE:
            rest = [seat for seat in seats if last[seat] and seat != first and seat != second]
            total = fsum([last[seat] for seat in rest])
            for seat in rest:
                odds[first, second, seat] = chance * last[seat] / total
    return odds
