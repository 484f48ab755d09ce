"""What each player gained by luck and lost by choices, measured in chance of winning.

As in GNU Backgammon, luck is the chance after a roll or a card less its mean over all that
could have come, and a loss is the expert's move's chance less that of the move played.
"""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from game.bots.mind import Mind
from game.coach.grade import REAL, Grade, Verdict, grade_of, judged
from game.core.match import Match
from game.core.protocol import CHANCE, S
from game.core.thought import Thought


class Mistake(NamedTuple):
    index: int  # type: ignore[assignment]  # into the match's moves; it hides tuple.index
    played: str
    better: str
    cost: float


class Account(NamedTuple):
    """A seat's chance of winning in whole per cent. All but `result` add up to it."""

    opening: int
    luck: int
    own_choices: int
    others_choices: int
    rest: int  # an estimate also moves when the search sees further, and the others are rounded
    result: int


class Review(Generic[S]):
    """Covers the moves that the match has now. `work` fills it in, from the first move on."""

    def __init__(self, match: Match[S], mind: Mind[S]) -> None:
        self._game, self._mind = match.game, mind
        self._moves = list(match.moves)
        self._states = [step.state for step in match.steps]
        self._verdicts: dict[int, Verdict] = {}  # by the index of the move
        self._shifts: dict[int, Sequence[float]] = {}  # the same: what its luck or choice did
        self.is_rough = mind.is_rough(self._states[0])
        self.chances: list[Sequence[float]] = []  # each seat's, after so many moves
        self.luck = [0.0] * len(match.seats)  # from everyone's dice and cards, so it adds up to 0

    @property
    def progress(self) -> float:
        return len(self.chances) / len(self._states)

    def mistakes(self, seat: int) -> list[Mistake]:
        """The costliest first. What cost too little to make a decision real is none."""
        mistakes = (
            Mistake(index, self._moves[index], verdict.best, verdict.cost)
            for index, verdict in self._verdicts.items()
            if verdict.seat == seat and verdict.cost >= REAL
        )
        return sorted(mistakes, key=lambda mistake: -mistake.cost)

    def caused(self, seat: int, start: int, end: int) -> float:
        """What luck and choices did to the seat's chance between two positions."""
        return sum(self._shifts[n][seat] for n in range(start, end) if n in self._shifts)

    def verdicts(self, seat: int) -> list[Verdict]:
        return [verdict for verdict in self._verdicts.values() if verdict.seat == seat]

    def grade(self, seat: int) -> Grade:
        return grade_of(self.verdicts(seat))

    def account(self, seat: int) -> Account:
        """As far as the work has come, once it has begun."""
        own = -sum(verdict.cost for verdict in self.verdicts(seat))
        others = sum(one.shifts[seat] for one in self._verdicts.values() if one.seat != seat)
        parts = [
            round(100 * part) for part in (self.chances[0][seat], self.luck[seat], own, others)
        ]
        result = round(100 * self.chances[-1][seat])
        return Account._make([*parts, result - sum(parts), result])

    def work(self) -> Thought[None]:
        """A move is entered whole or not at all, so work that was dropped can be taken up anew."""
        if not self.chances:
            self.chances.append((yield from self._mind.chances(self._states[0])))
        for index in range(len(self.chances) - 1, len(self._moves)):
            after = yield from self._mind.chances(self._states[index + 1])
            yield
            if self._states[index].to_act == CHANCE:
                yield from self._measure_luck(index, after)
            elif verdict := (
                yield from judged(self._game, self._mind, self._states[index], self._moves[index])
            ):
                self._verdicts[index], self._shifts[index] = verdict, verdict.shifts
            self.chances.append(after)

    def _measure_luck(self, index: int, after: Sequence[float]) -> Thought[None]:
        state = self._states[index]
        # Many outcomes lead to one position, such as all the dice that win a duel.
        positions, chances = [self._states[index + 1]], [after]
        luck = [0.0] * len(after)
        for outcome, odds in self._game.odds(state).items():
            position = self._game.apply(state, outcome)[0]
            if position not in positions:
                positions.append(position)
                chances.append((yield from self._mind.chances(position)))
            instead = chances[positions.index(position)]
            luck = [total + odds * (after[s] - instead[s]) for s, total in enumerate(luck)]
            yield
        self._shifts[index] = luck
        self.luck = [total + luck[seat] for seat, total in enumerate(self.luck)]
