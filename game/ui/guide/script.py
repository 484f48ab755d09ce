"""A game whose luck and rivals' moves are written down beforehand."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple

from game.core.protocol import S
from game.core.value import Value
from game.ui.markup import Html


class Step(Value):
    """One decision of the person's. A cue is a word that stands for one move, or for a few."""

    idea: str
    sentence: str
    cues: str  # the person may follow any of them
    then: str = ""  # a cue for each move that plays itself, up to the next step
    covers: str = ""  # the key of a tip that it makes needless


class Script(NamedTuple, Generic[S]):
    ideas: Mapping[str, Html]  # each with its picture, in the order in which they come
    steps: Sequence[Step]
    moral: str  # beside the result
    meant: Callable[[S, Sequence[str]], Sequence[str]]  # the choices that cues mean, the best first
