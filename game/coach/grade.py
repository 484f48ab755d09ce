"""How well a seat chose: the chance of winning that it lost in each real decision."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.bots.mind import Mind
from game.coach.hint import choice_for
from game.core.language import trc
from game.core.match import Match
from game.core.protocol import Game, S
from game.core.thought import Thought

# A decision is real if its worst choice costs this much. A player who is far behind has few, and
# so earns nothing by choices that can no longer lose anything.
REAL = 0.005

WORDS = (
    trc("a grade", "Masterly"),
    trc("a grade", "Strong"),
    trc("a grade", "Steady"),
    trc("a grade", "Casual"),
    trc("a grade", "Wild"),
)
# The most error that earns each word but the last. docs/bots.md has what the bots score.
LIMITS = {"castles": (0.0005, 0.0015, 0.0045, 0.014), "greed": (0.0015, 0.004, 0.009, 0.015)}


class Grade(NamedTuple):
    error: float
    decisions: int  # the real ones


class Verdict(NamedTuple):
    """On one decision."""

    seat: int
    best: str
    is_same: bool  # as the expert's choice
    is_real: bool
    shifts: Sequence[float]  # what it did to each seat's chance, beside the expert's choice

    @property
    def cost(self) -> float:
        """A choice that is likelier to win than the expert's costs nothing."""
        return max(-self.shifts[self.seat], 0.0)


def word_for(game_id: str, error: float) -> str:
    return WORDS[sum(error > limit for limit in LIMITS[game_id])]


def judged(game: Game[S], mind: Mind[S], state: S, move: str) -> Thought[Verdict | None]:
    """None where there was no choice."""
    seat = state.to_act
    if seat is None or len(game.choices(state)) == 1:
        return None
    futures = yield from mind.futures(state)
    best, played = next(iter(futures)), move if move in futures else choice_for(game, state, move)
    at_stake = futures[best][seat] - min(after[seat] for after in futures.values())
    shifts = [now - due for now, due in zip(futures[played], futures[best], strict=True)]
    return Verdict(seat, best, played == best, at_stake >= REAL, shifts)


def grade_of(verdicts: Iterable[Verdict]) -> Grade:
    costs = [verdict.cost for verdict in verdicts if verdict.is_real]
    return Grade(sum(costs) / max(len(costs), 1), len(costs))


def graded(match: Match[S], mind: Mind[S], seat: int) -> Thought[Grade]:
    """As the review has it, without the work of measuring luck."""
    verdicts = []
    for (state, _), move in zip(match.steps, match.moves, strict=False):
        if state.to_act == seat and (verdict := (yield from judged(match.game, mind, state, move))):
            verdicts.append(verdict)
        yield
    return grade_of(verdicts)
