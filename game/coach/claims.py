"""What every game's reasons share. A reason is a claim with its numbers, which is then worded.

The gap between two moves' chances is split into parts that add up to it. The reason is the claim
about the largest part, and where nothing can be claimed of it, the bare chances.
"""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from game.coach.hint import SLIGHT
from game.core.value import Value
from game.core.words import fine_percent, percent

C = TypeVar("C", covariant=True)

NOTICEABLE = 0.001  # odds that lie closer than this make no contrast


class Only(Value):
    """There is no other choice."""

    chance: float


class Level(Value):
    """The choice makes next to no difference."""

    chance: float
    other: float


class Likelier(Value):
    """The bare chances."""

    chance: float
    other: float


Plain = Only | Level | Likelier


class Ground(NamedTuple, Generic[C]):
    """A claim, and the part of the gap that it accounts for."""

    gain: float  # the chance of winning that the better move has over the other on this account
    claim: C


def weightiest(parts: Iterable[Ground[C | None]]) -> Ground[C | None]:
    """A lesser part will do only if it makes up half of what they all come to."""
    ranked = sorted(parts, key=lambda part: -part.gain)
    enough = min(ranked[0].gain, sum(part.gain for part in ranked) / 2)
    told = (part for part in ranked if part.claim and part.gain >= enough and part.gain > 0)
    return next(told, Ground(ranked[0].gain, None))


def bare(chance: float, other: float) -> Ground[Plain]:
    claim = Level if abs(chance - other) < SLIGHT else Likelier
    return Ground(chance - other, claim(chance, other))


def contrast(odds: float, other: float) -> tuple[str, str]:
    """Both in whole numbers, unless those would look the same."""
    show = fine_percent if percent(odds) == percent(other) else percent
    return show(odds), show(other)


def plainly(claim: Plain, whose: str, by: str) -> str:
    """`by` names the other move: "by stopping"."""
    own = fine_percent(claim.chance)
    if isinstance(claim, Only):
        return f"there is no other move, and {whose} chance of winning is {own}"
    if own == fine_percent(claim.other) in ("0%", "100%"):
        return f"{whose} chance of winning is {own} either way"
    if own == (other := fine_percent(claim.other)):
        return f"{whose} chance of winning is then {own}, and the same {by}"
    return f"{whose} chance of winning is then {own}, against {other} {by}"
