"""Finds the claim for a move. In a turn it is about the place, or about the potions."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from math import fsum

from game.castles.bots.endings import drunk_so_far
from game.castles.bots.expert import Ends, ends_of, outlook_of, weigh
from game.castles.bots.judge import normalised
from game.castles.bots.outlook import Outlook
from game.castles.bots.podium import Podium
from game.castles.cards import POTIONS
from game.castles.coach import claims
from game.castles.coach.card_grounds import card_ground
from game.castles.coach.claims import PLACES, Claim, ForTurn, Place
from game.castles.state import State
from game.coach.claims import NOTICEABLE, Ground, Only, bare, weightiest
from game.coach.hint import SLIGHT
from game.core.thought import Thought


def ground(state: State, move: str, other: str | None) -> Thought[Ground[Claim]]:
    """The claim that best tells why `move` is better than `other`."""
    chances = yield from weigh(state)
    if other is None:
        return Ground(0, Only(chances[move]))
    found: Ground[Claim | None] = Ground(0, None)
    if chances[move] - chances[other] >= SLIGHT:
        if state.phase == "pick":
            found = card_ground(state, move, other)
        else:
            found = yield from _turn_ground(state, move, other)
    return Ground(found.gain, found.claim) if found.claim else bare(chances[move], chances[other])


class Course:
    """How the round goes after one move, if the turn is then played as the expert would."""

    def __init__(self, state: State, seen: Outlook, ends: Ends) -> None:
        seat, self._drunk = state.seat, drunk_so_far(state.attempts[state.seat])
        self._seen, self._ends, unspent = seen, ends, seen.results[self._drunk]
        self.podiums: dict[Podium, float] = defaultdict(float)
        for (height, _), odds in ends.items():
            for podium, share in seen.forecasts[height].podiums.items():
                self.podiums[podium] += odds * share
        self.places = dict.fromkeys(PLACES, 0.0)
        for podium, odds in self.podiums.items():
            self.places[place_on(podium, seat)] += odds
        # The chance of winning; the same were the mover's potions free; and were everyone's.
        self.chance = fsum(odds * seen.chances[end][seat] for end, odds in ends.items())
        self.free = self._mean(lambda height: seen.forecasts[height].chances(unspent)[seat])
        self.all_free = fsum(odds * unspent[podium][seat] for podium, odds in self.podiums.items())

    def drinks(self, potion: str, number: int) -> float:
        """The odds that so many or more are drunk from now on."""
        least = self._drunk.count(potion) + number
        return fsum(odds for (_, drunk), odds in self._ends.items() if drunk.count(potion) >= least)

    def strength_left(self, rival: int) -> float:
        return self._mean(lambda height: self._seen.forecasts[height].strengths_left[rival])

    def _mean(self, at_height: Callable[[int], float]) -> float:
        return fsum(odds * at_height(height) for (height, _), odds in self._ends.items())


def place_on(podium: Podium, seat: int) -> Place:
    places: dict[int, Place] = {podium[0]: "first", podium[1]: "second", podium[2]: "last"}
    return places.get(seat, "between")


def _turn_ground(state: State, move: str, other: str) -> Thought[Ground[ForTurn | None]]:
    seen = yield from outlook_of(state)
    ends = ends_of(state, seen)
    better = Course(state, seen, ends[move])
    yield
    worse = Course(state, seen, ends[other])
    yield
    prizes = _Prizes(state, seen, better, worse)
    for_place = fsum(prizes.shifts(better, worse).values())
    for_potions = (better.chance - better.free) - (worse.chance - worse.free)
    for_theirs = (better.free - better.all_free) - (worse.free - worse.all_free)
    parts: list[Ground[ForTurn | None]] = [
        Ground(for_place, prizes.aim(better, worse)),
        Ground(for_potions, _thrift(state, better, worse, prizes.lift(worse, better))),
        Ground(for_theirs, _pressure(state, better, worse)),
        Ground(better.all_free - worse.all_free - for_place, None),  # the order among the rivals
    ]
    return weightiest(parts)


class _Prizes:
    """What each place is worth to the mover, over the podiums that either move can lead to."""

    def __init__(self, state: State, seen: Outlook, *courses: Course) -> None:
        self._seat, self._drafts = state.seat, seen.drafts
        self._podiums: dict[Place, dict[Podium, float]] = defaultdict(lambda: defaultdict(float))
        for course in courses:
            for podium, odds in course.podiums.items():
                if odds > 0:
                    self._podiums[place_on(podium, state.seat)][podium] += odds
        results = seen.results[drunk_so_far(state.attempts[state.seat])]
        self._chances = self._means(lambda podium: results[podium][state.seat])

    def shifts(self, better: Course, worse: Course) -> dict[Place, float]:
        """What each place's change of odds gains, against the mean of all that changes hands."""
        changes = {place: better.places[place] - worse.places[place] for place in self._chances}
        moved = fsum(map(abs, changes.values())) or 1
        mean = fsum(abs(changes[place]) * self._chances[place] for place in changes) / moved
        return {place: changes[place] * (self._chances[place] - mean) for place in changes}

    def aim(self, better: Course, worse: Course) -> ForTurn | None:
        if not (trade := self._trade(better, worse)):
            return None
        gained, lost = trade
        if PLACES.index(gained) < PLACES.index(lost):
            return self.lift(better, worse)
        unordered = self._means(lambda at: normalised(self._drafts[at].strengths)[self._seat])
        is_for_order = lost == "first" and unordered[lost] >= unordered[gained] - 1e-9
        odds, chances = (better.places[gained], worse.places[gained]), self._chances
        return claims.AimsLower(gained, *odds, lost, chances[gained], chances[lost], is_for_order)

    def lift(self, better: Course, worse: Course) -> claims.Places | None:
        """Names the place gained, unless there is more to say of the one that is given up."""
        if not (trade := self._trade(better, worse)):
            return None
        (gained, lost), shifts = trade, self.shifts(better, worse)
        place = lost if gained == "between" or shifts[lost] > shifts[gained] + 1e-9 else gained
        cards = {self._drafts[podium].cards.get(self._seat) for podium in self._podiums[place]}
        card = cards.pop() if len(cards) == 1 else None
        return claims.Places(place, card, better.places[place], worse.places[place])

    def _trade(self, better: Course, worse: Course) -> tuple[Place, Place] | None:
        """The place that gains most by being likelier, and the one by being less likely."""
        shifts = self.shifts(better, worse)
        telling = sorted((place for place in shifts if shifts[place] > 0), key=shifts.__getitem__)
        rising = [at for at in telling if better.places[at] - worse.places[at] >= NOTICEABLE]
        falling = [at for at in telling if worse.places[at] - better.places[at] >= NOTICEABLE]
        return (rising[-1], falling[-1]) if rising and falling else None

    def _means(self, figure: Callable[[Podium], float]) -> Mapping[Place, float]:
        return {
            place: fsum(odds * figure(at) for at, odds in podiums.items()) / fsum(podiums.values())
            for place, podiums in self._podiums.items()
        }


def _thrift(
    state: State, better: Course, worse: Course, lift: claims.Places | None
) -> ForTurn | None:
    hand = state.hands[state.seat]
    savings = {
        (potion, number): worse.drinks(potion, number) - better.drinks(potion, number)
        for potion in POTIONS
        for number in range(1, hand.count(potion) + 1)
    }
    if not savings:
        return None
    potion, number = min(savings, key=savings.__getitem__)
    if state.deck.points.potion < 0 and number == 1 and -savings[potion, 1] >= NOTICEABLE:
        return claims.Sheds(potion, better.drinks(potion, 1), worse.drinks(potion, 1))
    potion, number = max(savings, key=savings.__getitem__)
    if savings[potion, number] < NOTICEABLE:
        return None
    odds = better.drinks(potion, number), worse.drinks(potion, number)
    return claims.Saves(potion, number, *odds, lift)


def _pressure(state: State, better: Course, worse: Course) -> ForTurn | None:
    later = state.order[state.order.index(state.seat) + 1 :]
    spent = {seat: worse.strength_left(seat) - better.strength_left(seat) for seat in later}
    rival = max(spent, key=spent.__getitem__, default=None)
    if rival is None or spent[rival] <= 0 or state.deck.points.potion < 0:
        return None
    return claims.Presses(rival, better.chance, worse.chance)
