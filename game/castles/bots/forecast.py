"""The rest of a round: how those yet to roll will play, and the ranking that comes of it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import fsum
from operator import mul
from typing import NamedTuple

from game.castles.bots.endings import ROLLS, Potions, after_drinking, boosts
from game.castles.bots.judge import Judge, mixed, normalised
from game.castles.bots.normal import USUAL
from game.castles.bots.podium import (
    Heights,
    Podium,
    Ties,
    place_odds,
    podium_odds,
    podiums_by_height,
)
from game.castles.bots.policy import Policy
from game.castles.scoring import Hand
from game.core.protocol import replaced
from game.core.thought import Thought

# With so many still to roll, every height of each is tried. With more there are too many cases,
# and each answers the odds of the others' heights instead.
EXACT_RIVALS = 2

Stopped = dict[int, int]  # the height of each seat that has stopped


class Answer(NamedTuple):
    heights: Heights
    strength_left: float  # as a part of what it had, after the potions that it will drink


class Rival:
    """A seat that is yet to roll, and will play its turn for its own best chance of winning."""

    def __init__(self, seat: int, hand: Hand, judge: Judge) -> None:
        self.seat, self._hand, self._boosts = seat, hand, boosts(hand)
        replacings = [(), *((potion,) for potion in ("back", "copy") if potion in hand)]
        self._left = {
            drunk: judge.strength(after_drinking(hand, drunk)) / judge.strength(hand)
            for drunk in (first + boost.drunk for first in replacings for boost in self._boosts)
        }
        self._answers: dict[tuple[tuple[float, ...], int], Answer] = {}

    def reach(self, to_copy: int) -> range:
        """The heights that it could stop at."""
        best_roll = max(*ROLLS, to_copy if "copy" in self._hand else 0)
        return range(min(ROLLS), best_roll + self._boosts[-1].height + 1)

    def answer(self, prizes: tuple[float, ...], to_copy: int) -> Answer:
        """`prizes` has its chance of winning at each height in reach, were potions free."""
        question = prizes, to_copy if "copy" in self._hand else 0
        if question not in self._answers:
            self._answers[question] = self._answer(*question)
        return self._answers[question]

    def _answer(self, prizes: tuple[float, ...], to_copy: int) -> Answer:
        # Rounding can leave a sure win above 1.
        by_height = {height: min(prize, 1.0) for height, prize in enumerate(prizes, min(ROLLS))}

        def worth(height: int, drunk: Potions) -> float:
            chance = by_height[height]
            weakened = chance * self._left[drunk]
            return weakened / (1 - chance + weakened)

        policy = Policy(worth, self._boosts, [to_copy] if to_copy else [], "back" in self._hand)
        heights: dict[int, float] = defaultdict(float)
        left = 0.0
        for (height, drunk), chance in policy.odds().items():
            heights[height] += chance
            left += chance * self._left[drunk]
        return Answer(heights, left)


class Forecast(NamedTuple):
    podiums: Mapping[Podium, float]
    strengths_left: Sequence[float]  # each seat's, after the potions that it is expected to drink

    def chances(self, results: Mapping[Podium, Sequence[float]]) -> list[float]:
        """Each seat's chance of winning, from its chance after each of the podiums."""
        undrunk = mixed(list(self.podiums.values()), [results[p] for p in self.podiums])
        return normalised(list(map(mul, undrunk, self.strengths_left)))


class Forecaster:
    def __init__(self, results: Mapping[Podium, Sequence[float]], ties: Ties) -> None:
        self._results, self._ties = results, ties
        self._whole = (1.0,) * len(ties)
        self._place_prizes: dict[int, list[float]] = {}

    def forecast(
        self, stopped: Stopped, rivals: Sequence[Rival], to_copy: int
    ) -> Thought[Forecast]:
        """`to_copy` is the best roll that a rival could copy."""
        yield
        if not rivals:
            heights = [{stopped[seat]: 1.0} for seat in sorted(stopped)]
            return Forecast(podium_odds(heights, self._ties), self._whole)
        if len(rivals) == 1:
            return self._last_word(stopped, rivals[0], to_copy)
        if len(rivals) <= EXACT_RIVALS:
            return (yield from self._case_by_case(stopped, rivals, to_copy))
        return (yield from self._estimate(stopped, rivals, to_copy))

    def _last_word(self, stopped: Stopped, rival: Rival, to_copy: int) -> Forecast:
        cases = podiums_by_height(stopped, rival.seat, rival.reach(to_copy), self._ties)
        prizes = [self._results[podium][rival.seat] for podium in cases.values()]
        heights, left = rival.answer(tuple(prizes), to_copy)
        podiums: dict[Podium, float] = defaultdict(float)
        for height, chance in heights.items():
            podiums[cases[height]] += chance
        return Forecast(podiums, replaced(self._whole, rival.seat, left))

    def _case_by_case(
        self, stopped: Stopped, rivals: Sequence[Rival], to_copy: int
    ) -> Thought[Forecast]:
        rival, *later = rivals
        cases, prizes = {}, []
        for height in rival.reach(to_copy):
            then = stopped | {rival.seat: height}
            case = cases[height] = yield from self.forecast(then, later, max(to_copy, height))
            prizes.append(case.chances(self._results)[rival.seat])
        heights, left = rival.answer(tuple(prizes), to_copy)
        podiums: dict[Podium, float] = defaultdict(float)
        for height, chance in heights.items():
            for podium, odds in cases[height].podiums.items():
                podiums[podium] += chance * odds
        lefts = mixed(list(heights.values()), [cases[height].strengths_left for height in heights])
        return Forecast(podiums, replaced(tuple(lefts), rival.seat, left))

    def _estimate(
        self, stopped: Stopped, rivals: Sequence[Rival], to_copy: int
    ) -> Thought[Forecast]:
        seats = range(len(self._ties))
        heights: list[Heights] = [{stopped[s]: 1.0} if s in stopped else USUAL for s in seats]
        lefts = list(self._whole)
        for rival in rivals:
            places = place_odds(heights, rival.seat, rival.reach(to_copy), self._ties)
            prizes = [fsum(map(mul, odds, self._prizes_of(rival.seat))) for odds in places]
            heights[rival.seat], lefts[rival.seat] = rival.answer(tuple(prizes), to_copy)
            yield
        return Forecast(podium_odds(heights, self._ties), lefts)

    def _prizes_of(self, seat: int) -> list[float]:
        """A seat's mean chance of winning if it comes first, second, last or in between."""
        if seat not in self._place_prizes:
            by_place: list[list[float]] = [[], [], [], []]
            for podium, result in self._results.items():
                by_place[podium.index(seat) if seat in podium else -1].append(result[seat])
            self._place_prizes[seat] = [fsum(chances) / len(chances) for chances in by_place]
        return self._place_prizes[seat]
