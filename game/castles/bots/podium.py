"""Who comes first, second and last, from each seat's height or the odds of it."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Mapping, Sequence

from game.castles.state import State

Podium = tuple[int, int, int]  # the seats that come first, second and last
Heights = Mapping[int, float]  # the chance of each
Ties = Sequence[float]  # a fraction to add to each seat's height, so that no two are equal

NEGLIGIBLE = 1e-12  # what rounding leaves of a chance that is used up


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
    """Exact, for heights that do not depend on each other. It sweeps them from low to high."""
    seats = range(len(heights))
    everyone = (1 << len(seats)) - 1  # a group of seats has a bit for each
    all_but = {everyone ^ (1 << seat): seat for seat in seats}
    # The chance that all of a group lie below the sweep, by which of them is the lowest.
    below: list[dict[int, float]] = [defaultdict(float) for _ in range(everyone)]
    above = [1.0 for _ in seats]
    odds: dict[Podium, float] = defaultdict(float)
    sweep = [(at + ties[seat], seat, p) for seat in seats for at, p in heights[seat].items()]
    for _, seat, chance in sorted(sweep):
        bit = 1 << seat
        for group, lowest in enumerate(below):
            if not lowest or group & bit:
                continue
            if (first := all_but.get(group | bit)) is None:
                grown = below[group | bit]
                for last, so_far in lowest.items():
                    grown[last] += so_far * chance
            elif above[first] > NEGLIGIBLE:
                for last, so_far in lowest.items():
                    odds[first, seat, last] += so_far * chance * above[first]
        below[bit][seat] += chance
        above[seat] -= chance
    return odds
